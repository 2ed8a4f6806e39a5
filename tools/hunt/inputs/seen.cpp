#include "hunt/inputs/seen.h"

#include <bit>

#include "hunt/rules/random.h"

namespace tckit::inputs {
namespace {

constexpr std::size_t seen_bits = std::size_t{1} << 27;

std::uint64_t stirred(std::uint64_t hash, std::uint64_t word) {
    return rules::Random(hash ^ word).bits();
}

// A third of the cost of stirring, for the items of an array. It is stirred once at the end.
std::uint64_t folded(std::uint64_t hash, std::uint64_t word) {
    return (std::rotl(hash, 29) ^ word) * rules::Random::stride;
}

}  // namespace

std::uint64_t fingerprint(std::string_view text, std::uint64_t hash) {
    hash = stirred(stirred(hash, 0), text.size());
    for (const char c : text) hash = folded(hash, static_cast<unsigned char>(c));
    return stirred(hash, 0);
}

std::uint64_t fingerprint(const Value& value, std::uint64_t hash) {
    hash = folded(~hash, value.size());
    if (value.type().is_nested()) {
        for (const Value& item : value.values()) hash = fingerprint(item, hash);
    } else if (value.type().is_text()) {
        for (const std::string& text : value.strings()) hash = fingerprint(text, hash);
    } else if (value.type().is_double()) {
        for (const double number : value.doubles())
            hash = stirred(hash, std::bit_cast<std::uint64_t>(number));
    } else {
        for (const std::int64_t number : value.integers())
            hash = folded(hash, static_cast<std::uint64_t>(number));
    }
    return stirred(hash, 0);
}

// With calloc, a short run pays only for the pages that it touches.
Seen::Seen() : bits_(static_cast<unsigned char*>(std::calloc(seen_bits / 8, 1)), std::free) {
    if (!bits_) throw std::bad_alloc();
}

bool Seen::insert(const Arguments& args) {
    std::uint64_t hash = 0;
    for (const Value& value : args) hash = fingerprint(value, hash);
    rules::Random probes(hash);
    bool is_new = false;
    for (int probe = 0; probe < 4; ++probe) {
        const std::size_t at = probes.below(seen_bits);
        unsigned char& byte = bits_.get()[at / 8];
        const auto bit = static_cast<unsigned char>(1U << at % 8);
        is_new = is_new || (byte & bit) == 0;
        byte |= bit;
    }
    return is_new;
}

}  // namespace tckit::inputs
