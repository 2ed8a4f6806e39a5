#include "program/wire.h"

#include <cstring>

#include "base/scan.h"

namespace tckit {
namespace {

bool has_count(Type type) {
    return type.is_array() || type.is_linked() || type.scalar == Scalar::Tuple;
}

template <class T>
void put_raw(std::string& bytes, T number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

// By pointer, since a first `make check` runs this unoptimised on arrays of any length.
template <class Narrow, class Numbers>
void put_numbers(std::string& bytes, const Numbers& numbers) {
    bytes.resize(bytes.size() + numbers.size() * sizeof(Narrow));
    char* to = bytes.data() + bytes.size() - numbers.size() * sizeof(Narrow);
    for (const auto *from = numbers.data(), *end = from + numbers.size(); from != end; ++from) {
        const auto number = static_cast<Narrow>(*from);
        std::memcpy(to, &number, sizeof number);
        to += sizeof number;
    }
}

// Reading past the end gives zeros and is remembered, as is a type that no Tuple's part can have.
struct WireReader {
    std::string_view rest;
    bool is_damaged = false;

    std::string_view bytes(std::size_t count) {
        is_damaged |= count > rest.size();
        return scan::take_front(rest, count);
    }

    template <class T>
    T raw() {
        T number = 0;
        bytes(sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
        return number;
    }

    template <class Narrow, class Numbers>
    void numbers_onto(Numbers& numbers, std::size_t count) {
        const char* from = bytes(count * sizeof(Narrow)).data();
        numbers.resize(is_damaged ? 0 : count);
        for (auto *to = numbers.data(), *end = to + numbers.size(); to != end; ++to) {
            Narrow number = 0;
            std::memcpy(&number, from, sizeof number);
            *to = number;
            from += sizeof number;
        }
    }

    Type part_type() {
        const Type type = {static_cast<Scalar>(raw<std::uint8_t>()), raw<std::uint8_t>()};
        is_damaged |= type.scalar >= Scalar::Tuple || type.depth > max_type_depth;
        return is_damaged ? Type() : type;
    }

    Value value(Type type) {
        Value read(type);
        const std::size_t count = has_count(type) ? raw<std::uint32_t>() : 1;
        if (type.is_nested()) {
            for (std::size_t i = 0; i < count && !is_damaged; ++i)
                read.values().push_back(value(type.is_array() ? type.item() : part_type()));
            return read;
        }
        switch (type.scalar) {
            case Scalar::Void: break;
            case Scalar::Boolean: numbers_onto<std::uint8_t>(read.integers(), count); break;
            case Scalar::Int: numbers_onto<std::int32_t>(read.integers(), count); break;
            case Scalar::Double: numbers_onto<double>(read.doubles(), count); break;
            case Scalar::Char:
            case Scalar::String:
                for (std::size_t i = 0; i < count && !is_damaged; ++i)
                    read.strings().emplace_back(
                        bytes(type.scalar == Scalar::Char ? 1 : raw<std::uint32_t>()));
                break;
            default: numbers_onto<std::int64_t>(read.integers(), count);
        }
        return read;
    }
};

}  // namespace

void encode_onto(std::string& bytes, const Value& value) {
    const Type type = value.type();
    if (has_count(type)) put_raw(bytes, static_cast<std::uint32_t>(value.size()));
    if (type.is_nested()) {
        for (const Value& part : value.values()) {
            if (!type.is_array())
                bytes += {static_cast<char>(part.type().scalar), static_cast<char>(part.type().depth)};
            encode_onto(bytes, part);
        }
        return;
    }
    switch (type.scalar) {
        case Scalar::Void: return;
        case Scalar::Boolean: return put_numbers<std::uint8_t>(bytes, value.integers());
        case Scalar::Int: return put_numbers<std::int32_t>(bytes, value.integers());
        case Scalar::Double: return put_numbers<double>(bytes, value.doubles());
        case Scalar::Char:
            for (const std::string& text : value.strings()) bytes += text[0];
            return;
        case Scalar::String:
            for (const std::string& text : value.strings()) {
                put_raw(bytes, static_cast<std::uint32_t>(text.size()));
                bytes += text;
            }
            return;
        default: return put_numbers<std::int64_t>(bytes, value.integers());
    }
}

std::string encoded(const Arguments& values) {
    std::string bytes;
    for (const Value& value : values) encode_onto(bytes, value);
    return bytes;
}

std::optional<Arguments> decoded(std::string_view bytes, const std::vector<Type>& types) {
    WireReader reader{bytes};
    Arguments values;
    values.reserve(types.size());
    for (const Type type : types) values.push_back(reader.value(type));
    if (reader.is_damaged || !reader.rest.empty()) return std::nullopt;
    return values;
}

}  // namespace tckit
