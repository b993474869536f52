// std::vector<std::string>, driven from Rust. Each function is one whole timed operation.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

using Strings = std::vector<std::string>;

struct Word {
  const char *data;
  std::size_t len;
};

static std::uint64_t scan(const Strings &strings) {
  std::uint64_t sum = 0;
  for (const std::string &s : strings) {
    sum += s.size() + static_cast<unsigned char>(s[0]);
  }
  return sum;
}

static Strings build(const Word *words, std::size_t count) {
  Strings strings;
  for (std::size_t i = 0; i < count; ++i) {
    strings.emplace_back(words[i].data, words[i].len);
  }
  return strings;
}

extern "C" {

std::uint64_t strings_build_scan_drop(const Word *words, std::size_t count) noexcept {
  return scan(build(words, count));
}

Strings *strings_new(const Word *words, std::size_t count) noexcept {
  return new Strings(build(words, count));
}

void strings_delete(Strings *strings) noexcept { delete strings; }

std::size_t strings_len(const Strings *strings) noexcept { return strings->size(); }

Word strings_get(const Strings *strings, std::size_t index) noexcept {
  const std::string &s = strings->at(index);
  return {s.data(), s.size()};
}

void strings_insert_erase(Strings *strings, std::size_t index, Word word) noexcept {
  strings->erase(strings->emplace(strings->begin() + index, word.data, word.len));
}

void strings_rotate_left(Strings *strings, std::size_t mid) noexcept {
  std::rotate(strings->begin(), strings->begin() + mid, strings->end());
}

void strings_reverse(Strings *strings) noexcept { std::reverse(strings->begin(), strings->end()); }

std::size_t strings_partition(Strings *strings) noexcept {
  auto even = [](const std::string &s) {
    return (s.size() + static_cast<unsigned char>(s[0])) % 2 == 0;
  };
  return std::partition(strings->begin(), strings->end(), even) - strings->begin();
}

void strings_nth_element(Strings *strings, std::size_t index) noexcept {
  std::nth_element(strings->begin(), strings->begin() + index, strings->end());
}

void strings_sort(Strings *strings) noexcept { std::sort(strings->begin(), strings->end()); }

void strings_stable_sort(Strings *strings) noexcept {
  std::stable_sort(strings->begin(), strings->end());
}
}
