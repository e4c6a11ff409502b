#pragma once

#include "core/base/error.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// Values to bytes and back, little-endian. It takes numbers, enums, strings, optionals, pairs, vectors,
// maps, Eigen's dense matrices, and any struct that lists its members:
//
//     static auto fields(auto& self) { return std::tie(self.first, self.second); }
//
// Unpacking never reads past its input, and checks each length against the input before it allocates.

namespace waypost {
namespace packing {

static_assert(std::endian::native == std::endian::little);

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <class T>
concept Struct = requires(T value) { T::fields(value); };
template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };
template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Matrix = requires(T value) { value.rows() * value.cols(), value.data(); };
template <class T>
concept Map = requires { typename T::mapped_type; };
template <class T>
concept ScalarArray = Scalar<typename T::value_type> && requires(T value) { value.data(); };

template <class T>
void write(std::string& out, const T& value)
{
    const auto raw = [&](const auto* data, size_t count) {
        out.append(reinterpret_cast<const char*>(data), count * sizeof(*data));
    };
    if constexpr (Scalar<T>) {
        raw(&value, 1);
    } else if constexpr (Struct<T>) {
        write(out, T::fields(value));
    } else if constexpr (Tuple<T>) {
        std::apply([&](const auto&... members) { (write(out, members), ...); }, value);
    } else if constexpr (Optional<T>) {
        write(out, value.has_value());
        if (value) {
            write(out, *value);
        }
    } else if constexpr (Matrix<T>) {
        write(out, std::pair<uint32_t, uint32_t>(value.rows(), value.cols()));
        raw(value.data(), value.size());
    } else {
        write(out, uint64_t{value.size()});
        if constexpr (ScalarArray<T>) {
            raw(value.data(), value.size());
        } else {
            for (const auto& item : value) {
                write(out, item);
            }
        }
    }
}

inline void require(bool holds)
{
    if (!holds) {
        fail("the stored data is damaged");
    }
}

template <class T>
void readRaw(std::string_view& in, T* data, size_t count)
{
    require(count <= in.size() / sizeof(T));
    if (count > 0) {
        std::memcpy(data, in.data(), count * sizeof(T));
        in.remove_prefix(count * sizeof(T));
    }
}

template <class T>
void read(std::string_view& in, T& value);

template <class T>
T take(std::string_view& in)
{
    T value{};
    read(in, value);
    return value;
}

template <class T>
void read(std::string_view& in, T& value)
{
    if constexpr (std::is_same_v<T, bool>) {
        value = take<uint8_t>(in) != 0;
    } else if constexpr (Scalar<T>) {
        readRaw(in, &value, 1);
    } else if constexpr (Struct<T>) {
        auto members = T::fields(value);
        read(in, members);
    } else if constexpr (Tuple<T>) {
        std::apply([&](auto&... members) { (read(in, members), ...); }, value);
    } else if constexpr (Optional<T>) {
        value = take<bool>(in) ? T(take<typename T::value_type>(in)) : std::nullopt;
    } else if constexpr (Matrix<T>) {
        const auto [rows, columns] = take<std::pair<uint32_t, uint32_t>>(in);
        require(uint64_t{rows} * columns <= in.size());
        require(T::RowsAtCompileTime < 0 || int64_t{rows} == T::RowsAtCompileTime);
        require(T::ColsAtCompileTime < 0 || int64_t{columns} == T::ColsAtCompileTime);
        value.resize(rows, columns);
        readRaw(in, value.data(), value.size());
    } else {
        const auto count = take<uint64_t>(in);
        require(count <= in.size());
        value.clear();
        if constexpr (Map<T>) {
            for (uint64_t i = 0; i < count; ++i) {
                value.insert(take<std::pair<typename T::key_type, typename T::mapped_type>>(in));
            }
        } else if constexpr (ScalarArray<T>) {
            value.resize(count);
            readRaw(in, value.data(), count);
        } else {
            value.resize(count);
            for (auto& item : value) {
                read(in, item);
            }
        }
    }
}

} // namespace packing

template <class... T>
std::string pack(const T&... values)
{
    std::string bytes;
    (packing::write(bytes, values), ...);
    return bytes;
}

/// Throws an Error unless `bytes` holds exactly these values.
template <class... T>
void unpack(std::string_view bytes, T&... values)
{
    (packing::read(bytes, values), ...);
    packing::require(bytes.empty());
}

} // namespace waypost
