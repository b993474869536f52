// Everything is inline, so that each call from Rust is one call.
#pragma once
#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

using Shared = std::shared_ptr<std::uint64_t>;

// It writes its own move constructor, so nothing faster can be deduced.
struct Record {
  explicit Record(std::uint64_t id) : id(id), name("record") {}
  Record(Record &&other) noexcept : id(other.id), name(std::move(other.name)) {}
  Record(const Record &) = default;
  Record &operator=(Record &&) = default;
  Record &operator=(const Record &) = default;
  std::uint64_t id;
  std::string name;
};

inline std::unique_ptr<std::string> boxed_string(const std::uint8_t *data, std::size_t len) {
  return std::make_unique<std::string>(reinterpret_cast<const char *>(data), len);
}

inline void push_string(std::vector<std::string> &to, const std::uint8_t *data, std::size_t len) {
  to.emplace_back(reinterpret_cast<const char *>(data), len);
}

inline std::unique_ptr<Shared> boxed_shared(std::uint64_t id) {
  return std::make_unique<Shared>(std::make_shared<std::uint64_t>(id));
}

inline std::unique_ptr<Record> boxed_record(std::uint64_t id) {
  return std::make_unique<Record>(id);
}

inline std::uint64_t shared_id(const Shared &shared) { return *shared; }

inline std::uint64_t record_id(const Record &record) { return record.id; }

template <class T> std::unique_ptr<T> boxed_copy(const T &item) {
  return std::make_unique<T>(item);
}

template <class T> void insert_erase(std::vector<T> &items, std::size_t index, const T &item) {
  items.erase(items.insert(items.begin() + index, item));
}

template <class T> void rotate_left(std::vector<T> &items, std::size_t mid) {
  std::rotate(items.begin(), items.begin() + mid, items.end());
}

template <class T> void append(std::vector<T> &to, std::vector<T> &from) {
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
  from.clear();
}
