// What the build helper learns of a class: its layout, and how it moves.
#pragma once
#include "class.h"

#include <list>

// The facts reach the helper as the names of these functions, since a name stays readable in any
// object file, also one that holds intermediate code. `mark` shows where the class's name ends.
template <class T, unsigned long long mark, unsigned long long id> void relocate_cpp_class() {}
template <unsigned long long id, unsigned long long size, unsigned long long align,
          unsigned long long move, unsigned long long needs_drop>
void relocate_cpp_facts() {}

namespace relocate_cpp {

// It has twins in probe.rs and in relocate-cpp's raw/shims.rs.
enum class Move { Never, Trivial, String, List, Custom };

namespace {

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
// A program may specialize `std::allocator` or `std::default_delete` for a class of its own, with
// state or with a `pointer` that is relative to its own address.
template <class Policy, class Pointer>
constexpr bool is_ordinary = std::is_empty_v<Policy> && std::is_pointer_v<Pointer>;

template <class T>
constexpr bool has_ordinary_allocator =
    is_ordinary<std::allocator<T>, typename std::allocator_traits<std::allocator<T>>::pointer>;

template <class T>
constexpr Move standard<std::vector<T>> = has_ordinary_allocator<T> ? Move::Trivial : Move::Custom;
template <class T>
constexpr Move standard<std::unique_ptr<T>> =
    is_ordinary<std::default_delete<T>, typename std::unique_ptr<T>::pointer> &&
            std::is_trivially_copyable_v<std::default_delete<T>>
        ? Move::Trivial
        : Move::Custom;
template <class T> constexpr Move standard<std::shared_ptr<T>> = Move::Trivial;
template <class T> constexpr Move standard<std::weak_ptr<T>> = Move::Trivial;
template <class T>
constexpr Move standard<std::list<T>> =
    has_ordinary_allocator<T> && sizeof(std::list<T>) == 3 * sizeof(void *) ? Move::List
                                                                            : Move::Custom;
#endif

template <class T, Mobility mobility>
constexpr Move move_of = mobility == Mobility::Trivial   ? Move::Trivial
                         : !movable<T, mobility>         ? Move::Never
                         : rust::IsRelocatable<T>::value ? Move::Trivial
                                                         : standard<T>;

} // namespace
} // namespace relocate_cpp

#define RELOCATE_PROBE(mark, id, T, ...)                                                           \
  template void relocate_cpp_class<T, mark, id>();                                                 \
  template void relocate_cpp_facts<                                                                \
      id, sizeof(T), alignof(T), static_cast<unsigned>(::relocate_cpp::move_of<T, __VA_ARGS__>),   \
      std::is_trivially_destructible_v<T> ? 0 : 1>();
