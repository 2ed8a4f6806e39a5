#include "program/wire.h"

#include <cstring>

#include "base/scan.h"

namespace tckit {
namespace {

template <class T>
void put_raw(std::string& bytes, T number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void put_item(std::string& bytes, const Value& value, std::size_t index) {
    switch (value.type().scalar) {
        default: return put_raw(bytes, static_cast<std::int32_t>(value.integers()[index]));
        case Scalar::Long: return put_raw(bytes, value.integers()[index]);
        case Scalar::Double: return put_raw(bytes, value.doubles()[index]);
        case Scalar::Char: return put_raw(bytes, value.strings()[index][0]);
        case Scalar::String:
            put_raw(bytes, static_cast<std::uint32_t>(value.strings()[index].size()));
            bytes += value.strings()[index];
    }
}

// Reading past the end gives zeros and is remembered.
struct WireReader {
    std::string_view rest;
    bool overran = false;

    std::string_view bytes(std::size_t count) {
        overran |= count > rest.size();
        return scan::take_front(rest, count);
    }

    template <class T>
    T raw() {
        T number = 0;
        bytes(sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
        return number;
    }

    void item_onto(Value& value) {
        switch (value.type().scalar) {
            default: value.integers().push_back(raw<std::int32_t>()); break;
            case Scalar::Long: value.integers().push_back(raw<std::int64_t>()); break;
            case Scalar::Double: value.doubles().push_back(raw<double>()); break;
            case Scalar::Char: value.strings().emplace_back(bytes(1)); break;
            case Scalar::String: value.strings().emplace_back(bytes(raw<std::uint32_t>()));
        }
    }
};

}  // namespace

void encode_onto(std::string& bytes, const Value& value) {
    const std::size_t size = value.size();
    if (value.type().is_array()) put_raw(bytes, static_cast<std::uint32_t>(size));
    for (std::size_t i = 0; i < size; ++i) put_item(bytes, value, i);
}

std::string encoded(const Arguments& values) {
    std::string bytes;
    for (const Value& value : values) encode_onto(bytes, value);
    return bytes;
}

std::optional<Arguments> decoded(std::string_view bytes, const std::vector<Type>& types) {
    WireReader reader{bytes};
    Arguments values;
    for (const Type type : types) {
        Value& value = values.emplace_back(type);
        const std::uint32_t size = type.is_array() ? reader.raw<std::uint32_t>() : 1;
        for (std::uint32_t i = 0; i < size && !reader.overran; ++i) reader.item_onto(value);
    }
    if (reader.overran || !reader.rest.empty()) return std::nullopt;
    return values;
}

}  // namespace tckit
