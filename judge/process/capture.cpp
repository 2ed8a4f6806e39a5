#include "process/capture.h"

#include <unistd.h>

#include <algorithm>
#include <string_view>

namespace tckit {

bool Capture::read_from(int fd) {
    char block[1 << 16];
    const ssize_t count = read(fd, block, sizeof block);
    if (count <= 0) return false;
    const std::string_view bytes(block, static_cast<std::size_t>(count));
    const std::size_t for_head = std::min(bytes.size(), kept_ - head_.size());
    total_ += bytes.size();
    head_ += bytes.substr(0, for_head);
    tail_ += bytes.substr(for_head);
    if (tail_.size() > 2 * kept_) tail_.erase(0, tail_.size() - kept_);
    return true;
}

// A pipe holds at most 1 MiB. The bound is for a stray writer that we could not kill.
void Capture::drain(int fd) {
    for (int reads = 0; reads < 16 && read_from(fd);) ++reads;
}

std::string Capture::text() const {
    if (!has_left_out()) return head_ + tail_;
    return head_ + "\n[" + std::to_string(total_ - 2 * kept_) + " bytes left out]\n" +
           tail_.substr(tail_.size() - kept_);
}

}  // namespace tckit
