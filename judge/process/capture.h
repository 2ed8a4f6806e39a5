#pragma once

#include <cstddef>
#include <string>

namespace tckit {

// Keeps the start and the end of a program's output, and counts the rest.
class Capture {
public:
    explicit Capture(std::size_t kept_at_each_end) : kept_(kept_at_each_end) {}

    // One read from a descriptor that does not block. False if it gave nothing.
    bool read_from(int fd);

    // What is left in a pipe once its writer has ended.
    void drain(int fd);

    bool has_left_out() const { return total_ > 2 * kept_; }

    // What was kept, with a line that says how much was not.
    std::string text() const;

private:
    std::size_t kept_;
    std::size_t total_ = 0;
    std::string head_;
    std::string tail_;
};

}  // namespace tckit
