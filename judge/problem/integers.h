// A vector of integers that keeps its first few in itself. A scalar then allocates nothing, and an array of
// edges or intervals is one block of memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace tckit {

class Integers {
public:
    using value_type = std::int64_t;

    Integers() = default;
    explicit Integers(std::size_t count, value_type number = 0) { resize(count, number); }
    Integers(std::initializer_list<value_type> items) { insert(end(), items.begin(), items.end()); }
    Integers(const Integers& other) { insert(end(), other.begin(), other.end()); }
    Integers(Integers&& other) noexcept { swap(other); }
    Integers& operator=(Integers other) noexcept { return swap(other), *this; }
    ~Integers();

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    value_type* data() { return room_ == few ? held_.few : held_.many; }
    const value_type* data() const { return room_ == few ? held_.few : held_.many; }
    value_type* begin() { return data(); }
    const value_type* begin() const { return data(); }
    value_type* end() { return data() + size_; }
    const value_type* end() const { return data() + size_; }
    value_type& operator[](std::size_t at) { return data()[at]; }
    value_type operator[](std::size_t at) const { return data()[at]; }
    value_type back() const { return data()[size_ - 1]; }

    void reserve(std::size_t count);
    void resize(std::size_t count, value_type number = 0);
    void pop_back() { --size_; }
    void push_back(value_type number) {
        if (size_ == room_) reserve(2 * size());
        data()[size_++] = number;
    }

    // The range must not be a part of this one.
    void insert(const value_type* before, const value_type* first, const value_type* last);

    bool operator==(const Integers& other) const;

private:
    static constexpr std::uint32_t few = 3;

    void swap(Integers& other) noexcept;

    std::uint32_t size_ = 0;
    std::uint32_t room_ = few;
    union {
        value_type few[Integers::few];
        value_type* many;
    } held_ = {};
};

}  // namespace tckit
