#pragma once
#include <list>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

namespace lab {

// A moving average. It knows nothing of Rust, and a byte copy would break both of its containers.
class Sensor {
public:
  Sensor(std::string unit, std::size_t window) : name(std::move(unit)), window(window) {
    if (window == 0) throw std::invalid_argument("the window is empty");
  }

  void record(double reading) {
    readings.push_back(reading);
    if (readings.size() > window) readings.pop_front();
  }

  double mean() const {
    return std::accumulate(readings.begin(), readings.end(), 0.0) / double(readings.size());
  }

  const std::string &unit() const { return name; }

private:
  std::string name;
  std::size_t window;
  std::list<double> readings;
};

inline double total(const std::vector<Sensor> &sensors) {
  double sum = 0;
  for (const Sensor &sensor : sensors) sum += sensor.mean();
  return sum;
}

} // namespace lab
