// Maps from std::string to std::string, driven from Rust. Each function is one whole timed operation.
#include <absl/container/flat_hash_map.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

struct Word {
  const char *data;
  std::size_t len;
};

namespace {

// Lets the standard map find a key with no string built, as the others do.
struct TextHash : std::hash<std::string_view> {
  using is_transparent = void;
};

// `Key` is what the map takes to add an entry, and `View` what it takes to find one.
template <class Map, class Key, class View>
std::uint64_t build_find_drop(const Word *keys, const Word *values, const Word *sought,
                              std::size_t count) {
  Map map;
  for (std::size_t i = 0; i < count; ++i) {
    map.try_emplace(Key(keys[i].data, keys[i].len), values[i].data, values[i].len);
  }
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string &value = map.find(View(sought[i].data, sought[i].len))->second;
    sum += value.size() + static_cast<unsigned char>(value[0]);
  }
  return sum;
}

}  // namespace

extern "C" {

std::uint64_t unordered_map_build_find_drop(const Word *keys, const Word *values,
                                            const Word *sought, std::size_t count) noexcept {
  using Map = std::unordered_map<std::string, std::string, TextHash, std::equal_to<>>;
  return build_find_drop<Map, std::string, std::string_view>(keys, values, sought, count);
}

std::uint64_t flat_hash_map_build_find_drop(const Word *keys, const Word *values,
                                            const Word *sought, std::size_t count) noexcept {
  using Map = absl::flat_hash_map<std::string, std::string>;
  return build_find_drop<Map, absl::string_view, absl::string_view>(keys, values, sought, count);
}
}
