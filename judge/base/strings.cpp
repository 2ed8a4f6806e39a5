#include "base/strings.h"

#include <algorithm>
#include <cstdio>

#include "base/scan.h"

namespace tckit {

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(scan::take_line(text));
    return lines;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) text.append(i == 0 ? "" : separator).append(parts[i]);
    return text;
}

void sort_unique(std::vector<std::string>& names) {
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
}

std::size_t whole_character(std::string_view text, std::size_t at) {
    for (int step = 0; step < 3 && at > 0 && at < text.size() && scan::continues_character(text[at]); ++step)
        --at;
    return at;
}

std::string without_middle(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return std::string(text);
    return std::string(text.substr(0, whole_character(text, bytes * 2 / 3)))
        .append("…")
        .append(text.substr(whole_character(text, text.size() - bytes / 3 + 1)));
}

std::string stem_of(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    return std::string(path.substr(0, path.rfind('.') == 0 ? scan::npos : path.rfind('.')));
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string fixed_point(double number, int decimals) {
    char text[64];
    std::snprintf(text, sizeof text, "%.*f", decimals, number);
    return text;
}

std::string with_digits(double number, int significant) {
    char text[40];
    std::snprintf(text, sizeof text, "%.*g", significant, number);
    return text;
}

std::string seconds_text(double seconds) {
    return with_digits(seconds, 6) + " s";
}

std::string time_text(double ms) {
    return ms < 1000 ? fixed_point(ms, ms < 100 ? 1 : 0) + " ms" : fixed_point(ms / 1000, 2) + " s";
}

std::string megabytes_text(std::int64_t kilobytes) {
    return fixed_point(static_cast<double>(kilobytes) / 1024, kilobytes < 100 << 10 ? 1 : 0) + " MB";
}

std::size_t edit_distance(std::size_t a_size, std::size_t b_size,
                          const std::function<bool(std::size_t, std::size_t)>& same) {
    const std::size_t width = b_size + 1;
    std::vector<std::size_t> slips((a_size + 1) * width);
    for (std::size_t i = 0; i <= a_size; ++i) {
        for (std::size_t j = 0; j <= b_size; ++j) {
            const std::size_t at = i * width + j;
            slips[at] = i + j;
            if (i == 0 || j == 0) continue;
            slips[at] = std::min(std::min(slips[at - 1], slips[at - width]) + 1,
                                 slips[at - width - 1] + (same(i - 1, j - 1) ? 0 : 1));
            if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1))
                slips[at] = std::min(slips[at], slips[at - 2 * width - 2] + 1);
        }
    }
    return slips.back();
}

std::size_t slips_between(std::string_view a, std::string_view b) {
    return edit_distance(a.size(), b.size(), [&](std::size_t i, std::size_t j) {
        return scan::to_lower(a[i]) == scan::to_lower(b[j]);
    });
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
    constexpr std::size_t longest_name = 255;
    const std::string* nearest = nullptr;
    std::size_t fewest = 2 + typed.size() / 5;
    for (const std::string& name : names) {
        if (std::max(typed.size(), name.size()) > longest_name) continue;
        const bool begins_it = typed.size() >= 3 && slips_between(typed, name.substr(0, typed.size())) == 0;
        const std::size_t slips = std::min(slips_between(typed, name), begins_it ? 1 : fewest);
        if (slips >= fewest) continue;
        fewest = slips;
        nearest = &name;
    }
    return nearest == nullptr ? "" : "; did you mean `" + *nearest + "`?";
}

}  // namespace tckit
