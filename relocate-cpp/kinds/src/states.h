// Builds a value of any subject type in many states, and digests one through all of its pointers.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <forward_list>
#include <list>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

enum class Colour { Red, Green };
struct Empty {};

template <class T> using Alias = T;
template <class U, class T> using IfSame = std::enable_if_t<std::is_same_v<std::decay_t<U>, T>, int>;

inline thread_local unsigned stream, traces;

// Called by each special member that has a body.
inline void trace() { ++traces; }

// The first number is the state itself, so the states 0 to 7 give every size.
inline unsigned next() {
  unsigned number = stream;
  stream = stream * 1103515245 + 12345;
  return number < 8 ? number : number >> 16;
}

// Empty, one, around the limits of a short string, and many.
inline unsigned next_size() { return std::array<unsigned, 8>{0, 1, 2, 3, 7, 15, 16, 200}[next() % 8]; }

// ---- What a type is ----

template <class T, template <class...> class Template> constexpr bool is = false;
template <template <class...> class Template, class... A>
constexpr bool is<Template<A...>, Template> = true;

template <class, template <class> class Use, class T> constexpr bool detected = false;
template <template <class> class Use, class T>
constexpr bool detected<std::void_t<Use<T>>, Use, T> = true;
template <template <class> class Use, class T> constexpr bool has = detected<void, Use, T>;

template <class T> using Digest = decltype(std::declval<T>().digest());
template <class T> using Allocates = typename T::allocator_type;
template <class T> using Mapped = typename T::mapped_type;
template <class T> using Hasher = typename T::hasher;
template <class T> using Reversed = typename T::const_reverse_iterator;
template <class T> using TupleSize = decltype(std::tuple_size<T>::value);

// ---- Building ----

template <class T> T make();

template <class T, std::size_t... index> T make_each(std::index_sequence<index...>) {
  return T{make<std::remove_const_t<std::tuple_element_t<index, T>>>()...};
}

template <class T, std::size_t index = 0> T make_alternative(unsigned which) {
  if constexpr (index + 1 < std::variant_size_v<T>) {
    if (which != index) return make_alternative<T, index + 1>(which);
  }
  return T(std::in_place_index<index>, make<std::variant_alternative_t<index, T>>());
}

template <class T> T make() {
  if constexpr (has<Digest, T>) {
    return T();
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return static_cast<T>(next() % (std::is_enum_v<T> ? 2 : 1000));
  } else if constexpr (std::is_pointer_v<T>) {
    return "a literal" + next() % 8;
  } else if constexpr (is<T, std::basic_string>) {
    T text(next_size(), 'x');
    for (auto &letter : text) letter = 'a' + next() % 26;
    return text;
  } else if constexpr (has<Allocates, T>) {
    std::deque<typename T::value_type> items;
    for (unsigned count = next_size(); count != 0; --count) items.push_back(make<typename T::value_type>());
    return items.empty() ? T() : T(items.begin(), items.end());
  } else if constexpr (is<T, std::shared_ptr> || is<T, std::unique_ptr>) {
    return next() % 2 ? T(new int(next())) : T();
  } else if constexpr (is<T, std::optional>) {
    return next() % 4 ? T(std::in_place, make<typename T::value_type>()) : T();
  } else if constexpr (is<T, std::variant>) {
    return make_alternative<T>(next() % std::variant_size_v<T>);
  } else if constexpr (is<T, std::pair> || is<T, std::tuple>) {
    return make_each<T>(std::make_index_sequence<std::tuple_size_v<T>>());
  } else if constexpr (has<TupleSize, T>) {
    T array;
    for (auto &item : array) item = make<typename T::value_type>();
    return array;
  } else {
    return T();
  }
}

// ---- Digesting ----

template <class T> uint64_t digest(const T &value);

template <class... T> uint64_t digest_all(const T &...values) {
  uint64_t all = 17;
  ((all = all * 1000003 + ::digest(values)), ...);
  return all;
}

template <class Iterator> uint64_t digest_range(Iterator at, Iterator end) {
  uint64_t all = 19;
  while (at != end) all = all * 1000003 + ::digest<typename std::iterator_traits<Iterator>::value_type>(*at++);
  return all;
}

template <class T> uint64_t digest(const T &value) {
  if constexpr (has<Digest, T>) {
    return value.digest();
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return static_cast<uint64_t>(value);
  } else if constexpr (std::is_pointer_v<T>) {
    return *value;
  } else if constexpr (has<Hasher, T>) {
    // A bucket leads to its first node through the link before that, which may be in the object.
    uint64_t sum = 0;
    for (std::size_t bucket = 0; bucket < value.bucket_count(); ++bucket) {
      for (auto at = value.begin(bucket); at != value.end(bucket); ++at) sum += ::digest(*at);
    }
    for (const auto &item : value) sum += ::digest(item);
    return sum;
  } else if constexpr (has<Reversed, T>) {
    return digest_range(value.begin(), value.end()) + digest_range(value.rbegin(), value.rend());
  } else if constexpr (std::is_array_v<T> || has<Allocates, T>) {
    return digest_range(std::begin(value), std::end(value));
  } else if constexpr (is<T, std::shared_ptr> || is<T, std::unique_ptr> || is<T, std::optional>) {
    return value ? 1 + ::digest(*value) : 0;
  } else if constexpr (is<T, std::variant>) {
    return value.index() + std::visit([](const auto &held) { return ::digest(held); }, value);
  } else if constexpr (has<TupleSize, T>) {
    return std::apply([](const auto &...parts) { return digest_all(parts...); }, value);
  } else {
    static_assert(std::is_empty_v<T>);
    return 0;
  }
}

// ---- The table that Rust calls through. Its twin is in lib.rs. ----

struct Operations {
  void (*build)(void *slot, unsigned state);
  uint64_t (*digest)(const void *object);
  // Moves and destroys in C++, and returns how many special members left a trace.
  unsigned (*move)(void *src, void *dst);
  void (*destroy)(void *object);
};

template <class T> constexpr Operations operations() {
  return {
      [](void *slot, unsigned state) {
        stream = state;
        // C++ may copy the bytes of a returned object whose copy constructor is trivial.
        if constexpr (has<Digest, T>) {
          ::new (slot) T();
        } else {
          ::new (slot) T(make<T>());
        }
      },
      [](const void *object) { return ::digest(*static_cast<const T *>(object)); },
      [](void *src, void *dst) {
        T &source = *static_cast<T *>(src);
        traces = 0;
        if constexpr (std::is_move_constructible_v<T>) {
          ::new (dst) T(std::move(source));
        } else if constexpr (std::is_copy_constructible_v<T>) {
          ::new (dst) T(static_cast<const T &>(source));
        }
        source.~T();
        return traces;
      },
      [](void *object) { static_cast<T *>(object)->~T(); },
  };
}
