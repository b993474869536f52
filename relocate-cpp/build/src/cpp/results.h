// How the value of a call reaches Rust, as the `R` that the bridge declares.
#pragma once
#include "arguments.h"

namespace relocate_cpp {
namespace {

template <class T> using Data = decltype(std::declval<T &>().data());
template <class T> using Contiguous = std::void_t<Data<T>, decltype(std::declval<T &>().size())>;

template <class T> constexpr bool has_text() {
  if constexpr (compiles<Contiguous, T>) {
    return std::is_convertible_v<Data<T>, const char *>;
  } else {
    return std::is_same_v<std::decay_t<T>, const char *> || std::is_same_v<std::decay_t<T>, char *>;
  }
}

template <class T> std::string_view text_of(T &text) {
  if constexpr (compiles<Contiguous, T>) {
    // `rust::Str` takes no null pointer, even with no length.
    return text.size() == 0 ? "" : std::string_view(text.data(), text.size());
  } else {
    const char *pointer = text;
    if (pointer == nullptr) refuse("C++ returned a null pointer for a text");
    return pointer;
  }
}

template <class R> constexpr bool is_slice = false;
template <class T> constexpr bool is_slice<rust::Slice<T>> = true;

template <class R>
constexpr bool is_text = std::is_same_v<R, rust::Str> || std::is_same_v<R, rust::String> ||
                         std::is_same_v<R, std::string>;

// Whether the result would point into a temporary that owns something.
template <class R, class E>
constexpr bool outlives = std::is_reference_v<R>
                              ? !std::is_lvalue_reference_v<E>
                              : std::is_class_v<R> && std::is_trivially_destructible_v<R> &&
                                    !std::is_lvalue_reference_v<E> &&
                                    !std::is_trivially_destructible_v<std::decay_t<E>>;

// `E` is the type of the call: an lvalue reference, or else that of a temporary.
template <class R, class E> R convert(E &&value) {
  using Found = std::remove_reference_t<E>;
  static_assert(!outlives<R, E>,
                "relocate: C++ returns a temporary, which the result would outlive; declare a type "
                "that owns its value");
  if constexpr (std::is_reference_v<R>) {
    static_assert(std::is_convertible_v<Found *, std::remove_reference_t<R> *>,
                  "relocate: C++ returns a reference to another type, or a `const` one; declare "
                  "the one that it returns");
    return value;
  } else if constexpr (is_text<R> && !std::is_same_v<std::decay_t<E>, R> && has_text<Found>()) {
    std::string_view text = relocate_cpp::text_of(value);
    return R(text.data(), text.size());
  } else if constexpr (is_slice<R> && !std::is_same_v<std::decay_t<E>, R>) {
    using Item = typename R::value_type;
    static_assert(std::is_convertible_v<std::remove_pointer_t<Data<Found>>(*)[], Item(*)[]>,
                  "relocate: the items that C++ returns have another type; declare that one");
    return R(value.data(), value.size());
  } else {
    static_assert(std::is_convertible_v<E, R> ||
                      (std::is_same_v<R, std::string> && std::is_constructible_v<R, E>),
                  "relocate: what C++ returns does not convert to this result; declare the type "
                  "that it returns");
    if constexpr (std::is_arithmetic_v<R> && std::is_convertible_v<E, R>) {
      static_assert(widens<E, R>, "relocate: this result would narrow what C++ returns; declare "
                                  "the type that it returns");
    }
    if constexpr (std::is_convertible_v<E, R>) {
      return static_cast<E &&>(value);
    } else {
      return R(static_cast<E &&>(value));
    }
  }
}

inline bool is_within(const void *pointer, const void *start, std::size_t size) {
  return reinterpret_cast<std::uintptr_t>(pointer) - reinterpret_cast<std::uintptr_t>(start) < size;
}

template <class A>
bool is_in_temporary([[maybe_unused]] const void *pointer,
                     [[maybe_unused]] const std::remove_reference_t<A> &argument) {
  if constexpr (std::is_reference_v<A>) {
    return false;
  } else if constexpr (std::is_same_v<A, std::string>) {
    return is_within(pointer, &argument, sizeof(A)) ||
           is_within(pointer, argument.data(), argument.size());
  } else {
    return is_within(pointer, std::addressof(argument), sizeof(A));
  }
}

// A function such as `get(key, fallback)` may return a reference to an argument. No signature shows
// that, so where we made the argument, the address is checked.
template <class R, class... A, class E>
R give(E &&value, [[maybe_unused]] const std::remove_reference_t<A> &...arguments) {
  R result = relocate_cpp::convert<R, E>(static_cast<E &&>(value));
  if constexpr (std::is_reference_v<R> || std::is_same_v<R, rust::Str> || is_slice<R>) {
    [[maybe_unused]] const void *target;
    if constexpr (std::is_reference_v<R>) {
      target = std::addressof(result);
    } else {
      target = result.data();
    }
    if ((false || ... || relocate_cpp::is_in_temporary<A>(target, arguments))) {
      refuse("C++ returned a reference to a temporary argument");
    }
  }
  return result;
}

template <class R> struct Slot {
  R *place;
  bool &built;
};

// Holds an object that Rust builds, until C++ has moved it out.
template <class T> struct Received {
  template <class Build> explicit Received(Build build) { build(reinterpret_cast<T *>(bytes)); }
  ~Received() { relocate_cpp::destroy<T>(bytes); }
  T take() { return static_cast<MoveSource<T>>(*std::launder(reinterpret_cast<T *>(bytes))); }
  alignas(T) unsigned char bytes[sizeof(T)];
};

} // namespace
} // namespace relocate_cpp

// The body of a call that builds an `R` in `slot`. It is a macro because a prvalue is built in
// place only if it passes through no function.
#define RELOCATE_BUILD(copies, ...)                                                                \
  using Found = decltype((__VA_ARGS__));                                                           \
  static_assert(copies || !std::is_lvalue_reference_v<Found> ||                                    \
                    !std::is_base_of_v<R, std::decay_t<Found>>,                                    \
                "relocate: C++ returns a reference, so this would copy; declare a reference, or "  \
                "derive `CloneInit` for the class");                                               \
  if constexpr (std::is_same_v<const Found, const R>) {                                            \
    void(::new (static_cast<void *>(slot.place)) R(__VA_ARGS__)), slot.built = true;               \
  } else {                                                                                         \
    void(::new (static_cast<void *>(slot.place)) R(::relocate_cpp::convert<R>(__VA_ARGS__))),      \
        slot.built = true;                                                                         \
  }
