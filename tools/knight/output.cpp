#include "knight/output.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"

namespace knight {
namespace {

constexpr std::string_view seal_opening = "<!-- drawn by knight, checksum ";

// A last line that tells our own drawing from any other file, and from one that its owner has touched up.
std::string sealed(std::string_view svg) {
    std::uint32_t checksum = 2166136261;  // FNV-1a
    for (const char byte : svg) checksum = (checksum ^ static_cast<unsigned char>(byte)) * 16777619;
    return std::string(svg).append(seal_opening).append(std::to_string(checksum)).append(" -->\n");
}

bool is_replaceable(const std::string& path) {
    std::error_code error;
    if (!is_regular_file(std::filesystem::symlink_status(path, error))) return false;
    if (std::filesystem::file_size(path, error) > tckit::max_file_bytes) return false;
    const std::string content = tckit::read_file(path);
    return content.empty() || content == sealed(content.substr(0, content.rfind(seal_opening)));
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw tckit::Error(std::string("cannot write to standard output: ") + std::strerror(errno));
}

void print_tour(const Tour& tour) {
    constexpr std::size_t block_bytes = 1 << 16;  // the whole text is twice the size of the tour
    const std::size_t width = std::max<std::size_t>(3, std::to_string(tour.steps.size()).size() + 1);
    std::string block;
    int column = 0;
    for (std::uint32_t step : tour.steps) {
        block.append(width, ' ');
        for (auto digit = block.rbegin(); step > 0; step /= 10) *digit++ = static_cast<char>('0' + step % 10);
        if (++column == tour.size.columns) {
            block += '\n';
            column = 0;
        }
        if (block.size() >= block_bytes) {
            print(block);
            block.clear();
        }
    }
    print(block);
}

void save_drawing(const std::string& path, std::string_view svg) {
    const std::string content = sealed(svg);
    if (is_replaceable(path))
        tckit::replace_file(path, content);
    else if (!tckit::create_file(path, content))
        throw tckit::Error(
            path + " exists and is not a drawing as knight left it; remove it or choose another name");
}

}  // namespace knight
