#include "problem/integers.h"

#include <algorithm>
#include <utility>

namespace tckit {

Integers::~Integers() {
    if (room_ != few) delete[] held_.many;
}

void Integers::reserve(std::size_t count) {
    if (count <= room_) return;
    auto* const larger = new value_type[count];
    std::copy(begin(), end(), larger);
    if (room_ != few) delete[] held_.many;
    held_.many = larger;
    room_ = static_cast<std::uint32_t>(count);
}

void Integers::resize(std::size_t count, value_type number) {
    if (count > room_) reserve(std::max(count, 2 * size()));
    if (count > size_) std::fill(end(), data() + count, number);
    size_ = static_cast<std::uint32_t>(count);
}

void Integers::insert(const value_type* before, const value_type* first, const value_type* last) {
    const std::ptrdiff_t at = before - begin();
    const std::ptrdiff_t count = last - first;
    resize(size_ + static_cast<std::size_t>(count));
    std::copy_backward(begin() + at, end() - count, end());
    std::copy(first, last, begin() + at);
}

bool Integers::operator==(const Integers& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
}

void Integers::swap(Integers& other) noexcept {
    std::swap(size_, other.size_);
    std::swap(room_, other.room_);
    std::swap(held_, other.held_);
}

}  // namespace tckit
