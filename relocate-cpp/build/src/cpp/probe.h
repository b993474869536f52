// What the build helper learns of a class: its layout, and how it moves.
#pragma once
#include "class.h"

// The facts reach the helper as the names of these functions, since a name stays readable in any
// object file, also one that holds intermediate code. `mark` shows where the class's name ends.
template <class T, unsigned long long mark, unsigned long long id> void relocate_cpp_class() {}
template <unsigned long long id, unsigned long long size, unsigned long long align,
          unsigned long long move, unsigned long long needs_drop>
void relocate_cpp_facts() {}

namespace relocate_cpp {

// The first kinds of `Move` in probe.rs. The helper may yet deduce a faster one than `Custom`.
enum class Move { Never, Trivial, Custom };

namespace {

template <class T, Mobility mobility>
constexpr Move move_of = mobility == Mobility::Trivial   ? Move::Trivial
                         : !movable<T, mobility>         ? Move::Never
                         : rust::IsRelocatable<T>::value ? Move::Trivial
                                                         : Move::Custom;

} // namespace
} // namespace relocate_cpp

#define RELOCATE_PROBE(mark, id, T, ...)                                                           \
  template void relocate_cpp_class<T, mark, id>();                                                 \
  template void relocate_cpp_facts<                                                                \
      id, sizeof(T), alignof(T), static_cast<unsigned>(::relocate_cpp::move_of<T, __VA_ARGS__>),   \
      std::is_trivially_destructible_v<T> ? 0 : 1>();
