// Everything is inline, so that each call from Rust is one call.
#pragma once
#include <Eigen/Core>
#include <memory>
#include <nlohmann/json.hpp>

using Json = nlohmann::json;
using Matrix = Eigen::Matrix4d;

inline Json number(std::uint64_t id) { return id; }
inline Json record(std::uint64_t id) { return {{"id", id}, {"name", "record"}}; }
inline Matrix scaling(std::uint64_t id) { return Matrix::Identity() * double(id); }

inline std::uint64_t weigh_json(const Json &value) {
  return (value.is_object() ? value.front() : value).get<std::uint64_t>();
}
inline std::uint64_t weigh_matrix(const Matrix &matrix) { return std::uint64_t(matrix.trace()); }

// The shims that plain `cxx` needs. Unlike `make_unique`, these build on the heap with no move.
inline std::unique_ptr<Json> boxed_number(std::uint64_t id) {
  return std::unique_ptr<Json>(new Json(number(id)));
}
inline std::unique_ptr<Json> boxed_record(std::uint64_t id) {
  return std::unique_ptr<Json>(new Json(record(id)));
}
inline std::unique_ptr<Matrix> boxed_scaling(std::uint64_t id) {
  return std::unique_ptr<Matrix>(new Matrix(scaling(id)));
}
