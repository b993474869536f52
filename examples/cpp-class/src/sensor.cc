#include "cpp-class/src/sensor.h"

#include <iterator>
#include <numeric>
#include <ostream>
#include <stdexcept>

namespace lab {

Sensor::Sensor(std::string unit, std::size_t window) : name(std::move(unit)), window(window) {
  if (window == 0) throw std::invalid_argument("the window is empty");
}

Sensor Sensor::spare() { return Sensor("°C", 8); }

void Sensor::record(double reading) {
  readings.push_back(reading);
  if (readings.size() > window) readings.pop_front();
}

void Sensor::merge(Sensor other) {
  for (double reading : other.readings) record(reading);
}

double Sensor::mean() const {
  if (readings.empty()) return 0;
  return std::accumulate(readings.begin(), readings.end(), 0.0) / double(readings.size());
}

std::string Sensor::unit() const { return name; }

const double &Sensor::operator[](std::size_t index) const {
  if (index >= readings.size()) throw std::out_of_range("no such reading");
  return *std::next(readings.begin(), std::ptrdiff_t(index));
}

bool operator==(const Sensor &one, const Sensor &other) { return one.mean() == other.mean(); }

bool operator<(const Sensor &one, const Sensor &other) { return one.mean() < other.mean(); }

std::ostream &operator<<(std::ostream &out, const Sensor &sensor) {
  return out << sensor.mean() << ' ' << sensor.unit();
}

std::map<std::string, int> count_units(const std::vector<Sensor> &sensors) {
  std::map<std::string, int> counts;
  for (const Sensor &sensor : sensors) ++counts[sensor.unit()];
  return counts;
}

} // namespace lab
