#pragma once
#include <cstdint>
#include <iosfwd>
#include <list>
#include <map>
#include <string>
#include <vector>

namespace lab {

// A moving average. It knows nothing of Rust, and a byte copy would break both of its containers.
class Sensor {
public:
  Sensor(std::string unit, std::size_t window); // throws if the window is 0
  static Sensor spare();

  void record(double reading);
  void merge(Sensor other);
  double mean() const;
  std::string unit() const;
  const double &operator[](std::size_t index) const; // throws past the end

  std::uint32_t id = 0;

private:
  std::string name;
  std::size_t window;
  std::list<double> readings;
};

bool operator==(const Sensor &one, const Sensor &other);
bool operator<(const Sensor &one, const Sensor &other);
std::ostream &operator<<(std::ostream &out, const Sensor &sensor);

std::map<std::string, int> count_units(const std::vector<Sensor> &sensors);

} // namespace lab
