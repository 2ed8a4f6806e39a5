#include "hunt/grammar/powers.h"

#include "base/scan.h"
#include "hunt/grammar/tokens.h"

namespace tckit::grammar {
namespace {

constexpr std::string_view flattened_tens =
    "102/103/104/105/106/107/108/109/1010/1011/1012/1013/1014/1015/1016/1017/1018";
constexpr std::string_view flattened_twos = "215/216/228/229/230/231/232/253/262/263/264";

// Whether the digits from `start` to `end` are only a part of something: of 1.105, 105,000, x105 or "105".
bool are_attached(std::string_view text, std::size_t start, std::size_t end) {
    const auto at = [&](std::size_t place) { return place < text.size() ? text[place] : ' '; };
    const auto joins = [](char next, char beyond) {
        if (next == '.' || next == ',') return scan::is_digit(beyond);
        return scan::is_letter(next) || std::string_view("_^'\"").find(next) != std::string_view::npos;
    };
    const bool is_factor = at(start - 1) == 'x' && scan::is_digit(at(start - 2));
    return (!is_factor && joins(at(start - 1), at(start - 2))) || joins(at(end), at(end + 1));
}

}  // namespace

Restored restore_powers(std::string_view text) {
    Restored restored;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        while (end < text.size() && scan::is_digit(text[end]) == scan::is_digit(text[start])) ++end;
        std::string piece(text.substr(start, end - start));
        const bool is_ten = is_among(piece, flattened_tens);
        if ((is_ten || is_among(piece, flattened_twos)) && !are_attached(text, start, end)) {
            piece.insert(is_ten ? 2 : 1, "^");
            if (restored.first_change.empty()) restored.first_change = piece;
        }
        restored.text += piece;
    }
    return restored;
}

}  // namespace tckit::grammar
