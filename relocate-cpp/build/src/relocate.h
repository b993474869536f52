// What relocate-cpp needs from C++, for any class. Generated sources only instantiate it.
//
// A call whose arguments mention the class is qualified, or argument-dependent lookup could find a
// function of the same name in the class's namespace.
#pragma once

#if __cplusplus < 201703L && _MSVC_LANG + 0 < 201703L
#error "relocate-cpp needs C++17 or later: call .std(\"c++17\") on the cc::Build"
#endif

#include "rust/cxx.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <list>
#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

namespace relocate {

// Each of these has a twin in relocate-cpp's raw.rs.
enum class Move { Never, Trivial, String, List, Custom };

struct Catch {
  void (*report)(Catch *, const char *message, bool thrown);
};

using Construct = bool (*)(void *slot, void *input, Catch *);

struct Shims {
  void (*destroy)(void *object);
  void (*relocate)(void *src, void *dst, std::size_t count);
  Construct copy, move;
};

struct Span {
  void *data;
  std::size_t len;
};

struct VectorShims {
  void (*create)(void *slot);
  void (*elements)(const void *vector, Span *);
  bool (*append)(void *vector, void *src, std::size_t count, Catch *);
  void (*take)(void *vector, std::size_t start, std::size_t count, void *dst);
};

// How far to believe the type traits. They call a class with a `std::vector<std::unique_ptr<T>>`
// member copyable, although its copy constructor does not compile.
enum class Allow { Nothing, Moves, Copies };

struct Record {
  char text[128];
};

namespace {

// ---- What a move takes ----

// The standard types of the libraries and modes that our tests cover. Debug modes link containers
// to their iterators, so there everything is `Custom`, as it is on an unknown library.
template <class T> constexpr Move standard = Move::Custom;

#if defined(__GLIBCXX__) && _GLIBCXX_USE_CXX11_ABI && !_GLIBCXX_INLINE_VERSION &&                  \
    !defined(_GLIBCXX_DEBUG)
#define RELOCATE_KNOWN_LIBRARY
template <>
[[maybe_unused]] constexpr Move standard<std::string> =
    sizeof(std::string) == 2 * sizeof(void *) + 16 ? Move::String : Move::Custom;
// It keeps only trivially copyable targets inline, and its own move constructor copies their bytes.
template <class F> constexpr Move standard<std::function<F>> = Move::Trivial;

#elif defined(_LIBCPP_VERSION) && _LIBCPP_ABI_VERSION == 1 && !defined(_LIBCPP_DEBUG) &&           \
    !defined(_LIBCPP_ENABLE_DEBUG_MODE) &&                                                         \
    !(defined(_LIBCPP_HARDENING_MODE) && _LIBCPP_HARDENING_MODE == _LIBCPP_HARDENING_MODE_DEBUG)
#define RELOCATE_KNOWN_LIBRARY
// AddressSanitizer may poison the unused part of a short string.
#if !__has_feature(address_sanitizer)
template <> [[maybe_unused]] constexpr Move standard<std::string> = Move::Trivial;
#endif
#endif

#ifdef RELOCATE_KNOWN_LIBRARY
template <class T> constexpr Move standard<std::vector<T>> = Move::Trivial;
template <class T> constexpr Move standard<std::unique_ptr<T>> = Move::Trivial;
template <class T> constexpr Move standard<std::shared_ptr<T>> = Move::Trivial;
template <class T> constexpr Move standard<std::weak_ptr<T>> = Move::Trivial;
template <class T>
constexpr Move standard<std::list<T>> =
    sizeof(std::list<T>) == 3 * sizeof(void *) ? Move::List : Move::Custom;
#endif

template <class T, Allow allow>
constexpr bool movable = allow >= Allow::Moves && std::is_move_constructible_v<T>;

template <class T, Allow allow>
constexpr bool copyable = allow >= Allow::Copies && std::is_copy_constructible_v<T>;

template <class T, Allow allow>
constexpr Move move_of = !movable<T, allow>             ? Move::Never
                         : rust::IsRelocatable<T>::value ? Move::Trivial
                                                         : standard<T>;

template <class T, Allow allow>
constexpr Allow allow_vector = copyable<T, allow> ? Allow::Copies : Allow::Moves;

// The facts about a class as text, which the build helper finds in the object file.
template <class T, Allow allow> constexpr Record record(std::size_t id) {
  Record out{"relocate-facts"};
  char *end = out.text + std::string_view("relocate-facts").size();
  for (std::size_t fact : {id, sizeof(T), alignof(T), std::size_t(move_of<T, allow>),
                           std::size_t(copyable<T, allow>),
                           std::size_t(!std::is_trivially_destructible_v<T>)}) {
    *end++ = ' ';
    for (int shift = 60; shift >= 0; shift -= 4) {
      *end++ = "0123456789abcdef"[std::uint64_t(fact) >> shift & 15];
    }
  }
  return out;
}

// ---- Objects. Every entry point is `noexcept`, so what it does not catch ends the process. ----

inline bool fail(Catch *caught, const char *message, bool thrown = false) noexcept {
  caught->report(caught, message, thrown);
  return false;
}

// `work` sets its argument as soon as it has built an object. An exception after that is from the
// destructor of a temporary, and to report it would abandon the object.
template <class F> bool guarded([[maybe_unused]] Catch *caught, F work) noexcept {
  bool built = false;
#ifdef __cpp_exceptions
  try {
    work(built);
  } catch (const std::exception &exception) {
    if (built) std::terminate();
    return fail(caught, exception.what(), true);
  } catch (...) {
    if (built) std::terminate();
    return fail(caught, "an exception that is not a std::exception", true);
  }
#else
  work(built);
#endif
  return true;
}

// The object is complete, so the call need not be virtual.
template <class T> void destroy(void *object) noexcept {
  if constexpr (!std::is_trivially_destructible_v<T>) {
    static_cast<T *>(object)->T::~T();
  }
}

template <class T> void move_construct(T *src, T *dst) noexcept {
  ::new (static_cast<void *>(dst)) T(std::move(*src));
}

template <class T> void relocate_range(void *src, void *dst, std::size_t count) noexcept {
  T *from = static_cast<T *>(src), *to = static_cast<T *>(dst);
  auto step = [=](std::size_t index) {
    relocate::move_construct(from + index, to + index);
    relocate::destroy<T>(from + index);
  };
  if (std::less<T *>()(to, from)) {
    for (std::size_t index = 0; index != count; ++index) step(index);
  } else {
    while (count != 0) step(--count);
  }
}

// Copies from a `const T &` or moves from a `T &&`, unless that would slice the source.
template <class T, class Source>
bool construct_from(void *slot, void *from, Catch *caught) noexcept {
  T &source = *static_cast<T *>(from);
  if constexpr (std::is_polymorphic_v<T> && !std::is_final_v<T>) {
#ifdef __cpp_rtti
    if (typeid(source) != typeid(T)) {
      return fail(caught, "the source is an object of a derived class, which would be sliced");
    }
#else
    return fail(caught, "without RTTI, the source may be an object of a derived class");
#endif
  }
  return guarded(caught, [&](bool &built) {
    void(::new (slot) T(static_cast<Source>(source))), built = true;
  });
}

template <class T, Allow allow> constexpr Shims shims() {
  static_assert(!std::is_abstract_v<T>, "an abstract class has no objects of its own");
  static_assert(std::is_destructible_v<T>, "the class needs a public destructor");
  Shims out{destroy<T>, nullptr, nullptr, nullptr};
  if constexpr (movable<T, allow>) {
    out.relocate = relocate_range<T>;
    out.move = construct_from<T, T &&>;
  }
  if constexpr (copyable<T, allow>) {
    out.copy = construct_from<T, const T &>;
  }
  return out;
}

// ---- Constructors ----

// A `&str`. A view is preferred, since a derived-to-base conversion outranks the operators.
struct Text : std::string_view {
  explicit Text(Span span) : std::string_view(static_cast<const char *>(span.data), span.len) {}
  operator std::string() const { return {data(), size()}; }
  operator rust::Str() const { return {data(), size()}; }
};

// A slice. As a contiguous range it converts to `std::span` too.
template <class T> struct Items {
  using Item = std::remove_const_t<T>;
  Span span;
  T *begin() const { return static_cast<T *>(span.data); }
  T *end() const { return begin() + span.len; }
  operator rust::Slice<T>() const { return {begin(), span.len}; }
  operator std::vector<Item>() const { return std::vector<Item>(begin(), end()); }
};

// Reads the Rust value at `value`. Rust drops it afterwards, moved from or not.
template <class A> decltype(auto) argument(void *value) {
  if constexpr (std::is_reference_v<A>) {
    return **static_cast<std::remove_reference_t<A> **>(value);
  } else if constexpr (std::is_same_v<A, Text>) {
    return Text(*static_cast<Span *>(value));
  } else {
    return std::move(*static_cast<A *>(value));
  }
}

template <class T, class... A, std::size_t... I>
void construct_with(void *slot, [[maybe_unused]] void **values, bool &built,
                    std::index_sequence<I...>) {
  if constexpr (std::is_constructible_v<T, A...>) {
    void(::new (slot) T(argument<A>(values[I])...)), built = true;
  } else {
    static_assert(std::is_aggregate_v<T>, "no public constructor takes these parameter types");
    void(::new (slot) T{argument<A>(values[I])...}), built = true;
  }
}

template <class T, class... A>
bool construct(void *slot, void *values, Catch *caught) noexcept {
  return guarded(caught, [=](bool &built) {
    construct_with<T, A...>(slot, static_cast<void **>(values), built,
                            std::index_sequence_for<A...>());
  });
}

// ---- std::vector. Its elements need not be assignable. ----

template <class T> void create_vector(void *slot) noexcept { ::new (slot) std::vector<T>(); }

template <class T> void elements(const void *vector, Span *out) noexcept {
  auto &items = *static_cast<const std::vector<T> *>(vector);
  *out = {const_cast<T *>(items.data()), items.size()};
}

// `reserve` copies elements whose move may throw. If it cannot, or if a destructor throws, an
// exception leaves some of them moved from or destroyed. So then we move them ourselves.
template <class T, Allow allow>
bool grow(std::vector<T> &items, std::size_t capacity, Catch *caught) noexcept {
  if constexpr (std::is_nothrow_destructible_v<T> &&
                (std::is_nothrow_move_constructible_v<T> || copyable<T, allow>)) {
    return guarded(caught, [&](bool &) { items.reserve(capacity); });
  } else {
    std::vector<T> larger;
    if (!guarded(caught, [&](bool &) { larger.reserve(capacity); })) return false;
    for (T &item : items) larger.emplace_back(std::move(item));
    items.swap(larger);
    return true;
  }
}

// Relocates `count` objects to the end, or leaves them all where they are if there is no room.
template <class T, Allow allow>
bool append(void *vector, void *src, std::size_t count, Catch *caught) noexcept {
  auto &items = *static_cast<std::vector<T> *>(vector);
  if (count > items.capacity() - items.size()) {
    std::size_t capacity = std::max(items.size() + count, 2 * items.capacity());
    if (!relocate::grow<T, allow>(items, capacity, caught)) return false;
  }
  for (T *from = static_cast<T *>(src), *end = from + count; from != end; ++from) {
    items.emplace_back(std::move(*from));
    relocate::destroy<T>(from);
  }
  return true;
}

// Moves `count` elements to `dst`, and closes the gap.
template <class T>
void take(void *vector, std::size_t start, std::size_t count, void *dst) noexcept {
  auto &items = *static_cast<std::vector<T> *>(vector);
  T *gap = items.data() + start, *end = items.data() + items.size();
  for (std::size_t index = 0; index != count; ++index) {
    relocate::move_construct(gap + index, static_cast<T *>(dst) + index);
  }
  for (; count != 0 && gap + count != end; ++gap) {
    relocate::destroy<T>(gap);
    relocate::move_construct(gap + count, gap);
  }
  while (count-- != 0) items.pop_back();
}

template <class T, Allow allow> constexpr VectorShims vector_shims() {
  static_assert(movable<T, allow>, "a std::vector needs elements that can be moved");
  return {create_vector<T>, elements<T>, append<T, allow>, take<T>};
}

} // namespace
} // namespace relocate

#ifdef __cpp_lib_ranges
// A `std::span` of mutable items is made from a temporary range only if that is borrowed.
template <class T> constexpr bool std::ranges::enable_borrowed_range<relocate::Items<T>> = true;
#endif
