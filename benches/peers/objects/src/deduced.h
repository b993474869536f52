// Classes that opt in to nothing. Everything is inline, so that each call from Rust is one call.
#pragma once
#include "objects.h"

#include <deque>
#include <map>

namespace deduced {

inline std::string word(std::uint64_t seed, std::size_t len) {
  return {&"abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz"[seed % 16], std::min<std::size_t>(len, 26)};
}

// The rule of zero. With `tags` it allocates, which costs every side the same.
class Item {
  std::string name;
  std::vector<int> tags;
  std::shared_ptr<std::uint64_t> owner;

  static inline const Shared common = std::make_shared<std::uint64_t>(1);

public:
  Item(std::uint64_t id, std::size_t tags) : name(word(id, 1 + id % 15)), tags(tags), owner(common) {
    name[0] = static_cast<char>(id >> 8);
  }

  std::uint64_t weight() const { return name.size() + std::uint8_t(name[0]) + tags.size() + *owner; }
  bool operator<(const Item &other) const { return name < other.name; }
  int compare(const Item &other) const { return name.compare(other.name); }
};

inline void push_item(std::vector<Item> &items, std::uint64_t id) { items.emplace_back(id, 0); }

inline void insert_erase_item(std::vector<Item> &items, std::size_t index) {
  items.erase(items.emplace(items.begin() + index, 7, 0));
}

inline void sort_items(std::vector<Item> &items) { std::sort(items.begin(), items.end()); }

inline std::uint64_t build_scan_drop(std::uint64_t len, std::size_t tags) {
  std::vector<Item> items;
  for (std::uint64_t id = 0; id < len; ++id) items.emplace_back(id, tags);
  asm volatile("" : : "r"(items.data()) : "memory");
  std::uint64_t sum = 0;
  for (const Item &item : items) sum += item.weight();
  return sum;
}

using Map = std::map<std::uint64_t, std::uint64_t>;
using Deque = std::deque<std::uint64_t>;

inline Map make_map(std::uint64_t id) { return {{0, id}, {1, id}}; }
inline Deque make_deque(std::uint64_t id) { return {id, id}; }

// `make_unique` would move the result, and moving a deque allocates.
inline std::unique_ptr<Map> boxed_map(std::uint64_t id) { return std::unique_ptr<Map>(new Map(make_map(id))); }
inline std::unique_ptr<Deque> boxed_deque(std::uint64_t id) {
  return std::unique_ptr<Deque>(new Deque(make_deque(id)));
}

inline std::uint64_t map_weight(const Map &map) { return map.size() + map.begin()->second; }
inline std::uint64_t deque_weight(const Deque &deque) { return deque.size() + deque.front(); }

} // namespace deduced
