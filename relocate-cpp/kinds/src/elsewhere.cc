#include "named.h"

template <class U, IfSame<U, HijackedElsewhere>> HijackedElsewhere::HijackedElsewhere(U &&) {
  trace();
}
template HijackedElsewhere::HijackedElsewhere(HijackedElsewhere &&);

// The tests ask what they were built with.
extern "C" const char *toolchain() {
  return
#ifdef __clang__
      "clang"
#else
      "gcc"
#endif
#if defined(_GLIBCXX_DEBUG) || (defined(__GLIBCXX__) && !_GLIBCXX_USE_CXX11_ABI)
      " unknown"
#elif defined(__GLIBCXX__)
      " libstdc++"
#elif __has_feature(address_sanitizer)
      " libc++ annotated"
#else
      " libc++"
#endif
      ;
}
