// The judge of tours for the tests and benchmarks. It shares nothing with the builder, not even types.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

namespace tour_checker {

struct Claim {
    int rows = 0;
    int columns = 0;
    int start_row = 0;
    int start_column = 0;
    bool closed = false;
};

// What is wrong with these step numbers, given row by row; or "" if they are the tour that is claimed.
inline std::string fault(const Claim& claim, const std::vector<std::uint32_t>& steps) {
    const int cells = claim.rows * claim.columns;
    if (steps.size() != static_cast<std::size_t>(cells)) return "the board has the wrong size";

    std::vector<int> cell_of(steps.size() + 1, -1);
    int cell = 0;
    for (const std::uint32_t step : steps) {
        if (step < 1 || step > steps.size()) return "step " + std::to_string(step) + " is out of range";
        if (cell_of[step] != -1) return "step " + std::to_string(step) + " appears twice";
        cell_of[step] = cell++;
    }
    if (cell_of[1] != claim.start_row * claim.columns + claim.start_column) return "step 1 is not the start";

    const auto a_jump_apart = [&](int a, int b) {
        const int down = std::abs(a / claim.columns - b / claim.columns);
        const int across = std::abs(a % claim.columns - b % claim.columns);
        return (down == 1 && across == 2) || (down == 2 && across == 1);
    };
    for (std::size_t step = 2; step <= steps.size(); ++step)
        if (!a_jump_apart(cell_of[step - 1], cell_of[step]))
            return "step " + std::to_string(step) + " is no jump";
    if (claim.closed && !a_jump_apart(cell_of.back(), cell_of[1])) return "the tour is not closed";
    return "";
}

}  // namespace tour_checker
