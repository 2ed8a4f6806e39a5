// Makes the strings of one variable in one input, in a style picked for that input.
#pragma once

#include <string>
#include <vector>

#include "inputs/recipe.h"
#include "rules/random.h"

namespace tckit::rules {

class Painter {
public:
    Painter(const Recipe& recipe, std::size_t rows, Random& random);

    // The item after `earlier`. If the rules leave no character for some place, it breaks them.
    std::string paint(const std::vector<std::string>& earlier, std::size_t length);

    // Gives up the style for the whole alphabet, evenly: "aaaa" cannot be distinct for long.
    void loosen();

    // How many characters of a set there must be, in rows `first` up to `last`.
    struct Tally {
        CharSet counted;
        Wide change;  // from the present number
        std::size_t first, last;
    };

    // Repaints random places to change a tally, and leaves the tallies of `settled` as they are.
    void adjust(std::vector<std::string>& texts, Tally tally, const std::vector<CharSet>& settled);

private:
    enum class Pattern : std::uint8_t { None, Runs, Periodic, Palindrome, LikeLastRow, Rising };

    char wish(const std::string& text, std::size_t length, const std::string& last_row);
    char permitted(char wish, const CharSet& allowed);
    CharSet ruled_out_after(const std::string& text, std::size_t length) const;

    const Recipe* recipe_;
    std::size_t rows_;
    Random* random_;
    std::string palette_;  // a character is in it as often as it should come up
    Pattern pattern_ = Pattern::None;
    std::size_t period_ = 1;
};

}  // namespace tckit::rules
