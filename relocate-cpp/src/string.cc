#include <cstddef>
#include <new>
#include <string>

// Running out of memory ends the process, as it does for a Rust string.
extern "C" void relocate_cpp_string_new(void *slot, const char *data, std::size_t len) noexcept {
  ::new (slot) std::string(data, len);
}
