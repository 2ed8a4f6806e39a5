#include "lexer/tokens.h"

#include <algorithm>

#include "base/lists.h"
#include "base/scan.h"

namespace tckit {

bool Token::is_name() const {
    return scan::is_word_part(scan::at(text)) && !scan::is_digit(text[0]) &&
           every_item(text, scan::is_word_part);
}

const Token& token_at(Tokens tokens, std::size_t index) {
    static const Token none;
    return index < tokens.size() ? tokens[index] : none;
}

Tokens group_at(Tokens tokens, std::size_t index) {
    tokens = tokens.subspan(std::min(index, tokens.size()));
    return tokens.first(std::min(token_at(tokens, 0).extent, tokens.size()));
}

std::size_t find_token(Tokens tokens, std::string_view text) {
    std::size_t index = 0;
    while (index < tokens.size() && tokens[index] != text) index += tokens[index].extent;
    return std::min(index, tokens.size());
}

std::size_t count_of(Tokens tokens, std::string_view text) {
    return static_cast<std::size_t>(std::count(tokens.begin(), tokens.end(), text));
}

std::size_t last_group(Tokens tokens) {
    std::size_t last = 0;
    while (last + token_at(tokens, last).extent < tokens.size()) last += tokens[last].extent;
    return last;
}

std::vector<Tokens> comma_parts(Tokens tokens) {
    std::vector<Tokens> parts;
    while (!tokens.empty()) {
        parts.push_back(tokens.first(find_token(tokens, ",")));
        tokens = tokens.subspan(std::min(parts.back().size() + 1, tokens.size()));
    }
    return parts;
}

std::vector<Tokens> items_in(Tokens group) {
    return comma_parts(group.size() < 2 ? Tokens() : group.subspan(1, group.size() - 2));
}

void pair_brackets(std::vector<Token>& tokens, bool to_the_end) {
    std::vector<std::size_t> open[3];
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::size_t kind = std::string_view("{([})]").find(tokens[i].text[0]);
        if (kind < 3) open[kind].push_back(i);
        if (kind < 3 || kind == scan::npos || open[kind - 3].empty()) continue;
        tokens[open[kind - 3].back()].extent = i + 1 - open[kind - 3].back();
        open[kind - 3].pop_back();
    }
    if (!to_the_end) return;
    for (const std::size_t brace : open[0]) tokens[brace].extent = tokens.size() - brace;
}

}  // namespace tckit
