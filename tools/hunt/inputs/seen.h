// Which inputs have been met, in a fixed amount of memory.
#pragma once

#include <cstdlib>
#include <memory>

#include "problem/value.h"

namespace tckit::inputs {

// The same on every platform.
std::uint64_t fingerprint(std::string_view text, std::uint64_t hash = 0);
std::uint64_t fingerprint(const Value& value, std::uint64_t hash = 0);

// A Bloom filter of 16 MB. It never forgets an input. It may take a new one for old: one in 10^10 after
// 100,000 inputs, and one in 200 after ten million.
class Seen {
public:
    Seen();

    // Whether it is new.
    bool insert(const Arguments& args);

private:
    std::unique_ptr<unsigned char, void (*)(void*)> bits_;
};

}  // namespace tckit::inputs
