// The two things that LeetCode's pages and case files are made of: captions, and the values beside them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tckit {

enum class Caption : std::uint8_t {
    None,
    Example,
    Input,
    Output,
    Expected,
    Explanation,
    Constraints,
    Note,
    Verdict,  // only the panel of a failed test has it
    Aside,    // nothing under it is part of the problem
};

// Takes "Input:", "**Example 2:**", "输出：" and the like.
Caption take_caption(std::string_view& text);
Caption caption_of(std::string_view line);

// `nums = [1,2]`, or just the value. That is delimited, but not yet read.
struct Field {
    std::string_view name;
    std::string_view text;
};

// Takes the fields that start `text`, up to a caption or prose. With `one_line`, none starts on a later line
// than the one before it ends on.
std::vector<Field> take_fields(std::string_view& text, bool one_line = false);

// The items of an array, as fields.
std::vector<Field> items_of(std::string_view array);

}  // namespace tckit
