#include "cpp-subjects/src/calls.rs.h"

namespace calls {

Mixed::Mixed(unsigned long long a, short b, unsigned char c, double d, std::array<int, 2> e,
             rust::Box<Counter> f)
    : total(double(a) + b + c + d + e[0] + e[1] + f->value()) {}

int round_trip(int id) { return id_in_rust(make_in_rust(id)); }

std::string ask_rust(const Counter &counter, int id) {
  try {
    return describe(counter, try_make_in_rust(id));
  } catch (const rust::Error &error) {
    return std::string("caught ") + error.what();
  }
}

} // namespace calls
