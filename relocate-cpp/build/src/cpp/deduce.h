// The start of a translation unit that is compiled only for its debug information, from which the
// build helper deduces how each class moves. It comes after the bridge's headers.
#pragma once
#include "vector.h"

#include <initializer_list>

#ifndef __has_feature
#define RELOCATE_HAS_FEATURE(feature) 0
#else
#define RELOCATE_HAS_FEATURE(feature) __has_feature(feature)
#endif

// The name of each member is a fact about the toolchain.
struct relocate_cpp_toolchain {
  // Nothing calls these. Debug information that leaves them out could leave out a user's too.
  relocate_cpp_toolchain(relocate_cpp_toolchain &&);
  ~relocate_cpp_toolchain();

  // Its header is at the root of the standard library.
  std::initializer_list<int> library_header;

  // A signed pointer is tied to the address where it is stored. Sony's targets pass a class as its
  // bytes even if it has a move constructor.
#if defined(__PTRAUTH__) || defined(__arm64e__) || RELOCATE_HAS_FEATURE(ptrauth_calls) ||          \
    defined(__POINTER_FIELD_PROTECTION__) || defined(__SCE__) || defined(_MSC_VER) ||              \
    defined(__EDG__)
#elif defined(__clang__)
  char clang;
#elif defined(__GNUC__)
  char gcc;
#endif

#ifdef __cpp_concepts
  char constraints;
#endif

  // Debug modes link containers to their iterators, so there we know nothing of the library.
#if defined(__GLIBCXX__) && _GLIBCXX_USE_CXX11_ABI && !_GLIBCXX_INLINE_VERSION &&                  \
    !defined(_GLIBCXX_DEBUG)
  char gnu_library;
#elif defined(_LIBCPP_VERSION) && _LIBCPP_ABI_VERSION == 1 && !defined(_LIBCPP_DEBUG) &&           \
    !defined(_LIBCPP_ENABLE_DEBUG_MODE) &&                                                         \
    !(defined(_LIBCPP_HARDENING_MODE) && _LIBCPP_HARDENING_MODE == _LIBCPP_HARDENING_MODE_DEBUG)
  char llvm_library;
#if RELOCATE_HAS_FEATURE(address_sanitizer)
  char poisons_strings;
#endif
#endif
};

namespace relocate_cpp {
namespace {

// Moving a class instantiates each constructor that takes part, so that it is described too.
template <class T, Mobility mobility> void describe() {
  static_assert(sizeof(T) != 0);
  if constexpr (mobility == Mobility::Deduced) {
    relocate_cpp::relocate_range<T, mobility>(nullptr, nullptr, 0);
  }
}

} // namespace
} // namespace relocate_cpp
