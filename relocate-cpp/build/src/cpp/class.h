// The special members of any class, as Rust calls them. Generated sources only instantiate these.
//
// A call whose arguments mention the class is qualified, or argument-dependent lookup could find a
// function of the same name in the class's namespace. The build helper shows the text of an
// assertion that starts with "relocate: " as its own message.
#pragma once

#if __cplusplus < 201703L && _MSVC_LANG + 0 < 201703L
#error "relocate-cpp needs C++17 or later: call .std(\"c++17\") on the cc::Build"
#endif

#include "rust/cxx.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <functional>
#include <memory>
#include <new>
#include <string>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

namespace relocate_cpp {

// What the bridge says of a class.
enum class Mobility { Deduced, Immovable, Trivial };

// Each of these has a twin in relocate-cpp's raw/shims.rs.
struct Catch {
  void (*report)(Catch *, const char *message);
};

using Construct = bool (*)(void *slot, void *source, Catch *);

struct Shims {
  void (*destroy)(void *object);
  void (*relocate)(void *src, void *dst, std::size_t count);
  Construct copy, move;
  bool (*is_whole)(const void *object, Catch *);
  bool (*allocate)(void **memory, Catch *);
  void (*deallocate)(void *memory);
};

namespace {

// Whether `Expression<T...>` is well formed.
template <class, template <class...> class Expression, class... T> constexpr bool detects = false;
template <template <class...> class Expression, class... T>
constexpr bool detects<std::void_t<Expression<T...>>, Expression, T...> = true;
template <template <class...> class Expression, class... T>
constexpr bool compiles = detects<void, Expression, T...>;

// ---- Exceptions. Every entry point is `noexcept`, so what it does not catch ends the process. ----

template <class Work, class Fail> void attempt(Work &&work, [[maybe_unused]] Fail &&fail) noexcept {
#ifdef __cpp_exceptions
  try {
    work();
  } catch (const std::exception &exception) {
    fail(exception.what());
  } catch (...) {
    fail("an exception that is not a std::exception");
  }
#else
  work();
#endif
}

template <class Work> bool guarded(Catch *caught, Work work) noexcept {
  bool succeeded = true;
  relocate_cpp::attempt(work, [&](const char *message) {
    caught->report(caught, message);
    succeeded = false;
  });
  return succeeded;
}

// `build` sets its argument as soon as it has built an object. An exception after that is from the
// destructor of a temporary, and to report it would abandon the object.
template <class Build> void build_or_throw(Build build) {
  bool built = false;
#ifdef __cpp_exceptions
  try {
    build(built);
  } catch (...) {
    if (built) std::terminate();
    throw;
  }
#else
  build(built);
#endif
}

// ---- Moving, copying and destroying ----

// A class that deletes its move constructor may still have a copy constructor.
template <class T>
using MoveSource = std::conditional_t<std::is_move_constructible_v<T>, T &&, const T &>;

template <class T, Mobility mobility>
constexpr bool movable =
    mobility != Mobility::Immovable && std::is_constructible_v<T, MoveSource<T>>;

// The object is complete, so the call need not be virtual.
template <class T> void destroy([[maybe_unused]] void *object) noexcept {
  if constexpr (!std::is_trivially_destructible_v<T>) {
    static_cast<T *>(object)->T::~T();
  }
}

template <class T> void move_construct(T *src, T *dst) noexcept {
  ::new (static_cast<void *>(dst)) T(static_cast<MoveSource<T>>(*src));
}

template <class T, Mobility mobility>
void relocate_range([[maybe_unused]] void *src, [[maybe_unused]] void *dst,
                    [[maybe_unused]] std::size_t count) noexcept {
  if constexpr (movable<T, mobility>) {
    T *from = static_cast<T *>(src), *to = static_cast<T *>(dst);
    if (reinterpret_cast<std::uintptr_t>(dst) < reinterpret_cast<std::uintptr_t>(src)) {
      for (T *end = from + count; from != end; ++from, ++to) {
        relocate_cpp::move_construct(from, to);
        relocate_cpp::destroy<T>(from);
      }
    } else {
      while (count-- != 0) {
        relocate_cpp::move_construct(from + count, to + count);
        relocate_cpp::destroy<T>(from + count);
      }
    }
  }
}

template <class T, class Source>
bool construct_from(void *slot, void *from, Catch *caught) noexcept {
  if constexpr (std::is_nothrow_constructible_v<T, Source>) {
    ::new (slot) T(static_cast<Source>(*static_cast<T *>(from)));
    return true;
  } else {
    return guarded(caught, [=] {
      build_or_throw([=](bool &built) {
        void(::new (slot) T(static_cast<Source>(*static_cast<T *>(from)))), built = true;
      });
    });
  }
}

// For a warranted class with no constructor to move by. Rust relocates one by its bytes, but it
// cannot leave one that has been moved from.
inline bool refuse_move(void *, void *, Catch *caught) noexcept {
  caught->report(caught, "the class has no move constructor");
  return false;
}

template <class T> bool is_whole([[maybe_unused]] const void *object, Catch *caught) noexcept {
#ifdef __cpp_rtti
  const T &source = *static_cast<const T *>(object);
  if (typeid(source) == typeid(T)) return true;
  caught->report(caught, "the source is an object of a derived class, which would be sliced");
#else
  caught->report(caught, "without RTTI, the source may be an object of a derived class");
#endif
  return false;
}

// ---- Memory that `delete` can free: from the function that `new T` would pick ----

template <class T> constexpr bool over_aligned = alignof(T) > __STDCPP_DEFAULT_NEW_ALIGNMENT__;
template <class T> constexpr std::align_val_t alignment{alignof(T)};

template <class T> using NewExpression = decltype(new T(std::declval<T (&)()>()()));
template <class T, class... A>
using OwnNew = decltype(T::operator new(sizeof(T), std::declval<A>()...));
template <class T, class... A>
using OwnDelete = decltype(T::operator delete(std::declval<void *>(), std::declval<A>()...));

template <class T> void *allocate_one() {
  if constexpr (over_aligned<T> && compiles<OwnNew, T, std::align_val_t>) {
    return T::operator new(sizeof(T), alignment<T>);
  } else if constexpr (compiles<OwnNew, T>) {
    return T::operator new(sizeof(T));
  } else if constexpr (over_aligned<T>) {
    return ::operator new(sizeof(T), alignment<T>);
  } else {
    return ::operator new(sizeof(T));
  }
}

template <class T> bool allocate(void **memory, Catch *caught) noexcept {
  return guarded(caught, [=] { *memory = allocate_one<T>(); });
}

template <class T> void deallocate(void *memory) noexcept {
  constexpr bool plain = compiles<OwnDelete, T>, sized = compiles<OwnDelete, T, std::size_t>;
  constexpr bool prefers_aligned = over_aligned<T> || !(plain || sized);
  if constexpr (prefers_aligned && compiles<OwnDelete, T, std::align_val_t>) {
    T::operator delete(memory, alignment<T>);
  } else if constexpr (prefers_aligned && compiles<OwnDelete, T, std::size_t, std::align_val_t>) {
    T::operator delete(memory, sizeof(T), alignment<T>);
  } else if constexpr (plain) {
    T::operator delete(memory);
  } else if constexpr (sized) {
    T::operator delete(memory, sizeof(T));
  } else if constexpr (over_aligned<T>) {
    ::operator delete(memory, alignment<T>);
  } else {
    ::operator delete(memory);
  }
}

// ---- The table ----

template <class T> bool copy_construct(void *slot, void *from, Catch *caught) noexcept {
  static_assert(std::is_copy_constructible_v<T>,
                "relocate: the class has no public copy constructor; remove `CloneInit`");
  return construct_from<T, const T &>(slot, from, caught);
}

template <class T> constexpr int examine() {
  return movable<T, Mobility::Deduced> + rust::IsRelocatable<T>::value +
         std::is_trivially_destructible_v<T>;
}

// The generated code names the two functions that may not compile, so that an error in one of them
// leads back to its declaration.
template <class T, Mobility mobility>
constexpr Shims class_shims([[maybe_unused]] decltype(Shims::relocate) relocate, Construct copy) {
  Shims out{destroy<T>, nullptr, copy, refuse_move, nullptr, nullptr, nullptr};
  if constexpr (movable<T, mobility>) {
    out.relocate = relocate;
    out.move = construct_from<T, MoveSource<T>>;
  }
  if constexpr (std::is_polymorphic_v<T> && !std::is_final_v<T>) out.is_whole = is_whole<T>;
  if constexpr (compiles<NewExpression, T>) {
    out.allocate = allocate<T>;
    out.deallocate = deallocate<T>;
  }
  return out;
}

} // namespace
} // namespace relocate_cpp

// Comes before the probe. That is an explicit instantiation, in which GCC lets a trait see private
// members, and it would remember the wrong answer.
#define RELOCATE_EXAMINE(T)                                                                        \
  static_assert(::relocate_cpp::examine<T>() >= 0);                                                \
  static_assert(!std::is_abstract_v<T>,                                                            \
                "relocate: an abstract class has no objects of its own; remove `#[by_value]`");    \
  static_assert(std::is_destructible<T>::value,                                                    \
                "relocate: the class has no public destructor; remove `#[by_value]`");             \
  static_assert(!std::is_const_v<T> && !std::is_array_v<T> && std::is_object_v<T>,                 \
                "relocate: this is a const, array or reference type; name the class itself");
