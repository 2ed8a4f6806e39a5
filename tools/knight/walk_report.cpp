#include "knight/walk_report.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "base/strings.h"

namespace knight {
namespace {

template <class Item, class Show>
std::string listed(const std::vector<Item>& items, std::string_view separator, Show show) {
    std::vector<std::string> parts(items.size());
    std::transform(items.begin(), items.end(), parts.begin(), show);
    return tckit::joined(parts, separator);
}

// Names the first part of the rule that leaves the winner with no rival.
const char* why_it_won(Square winner, const std::vector<Candidate>& candidates) {
    if (candidates.size() == 1) return "the only candidate";
    const auto won = [&](const Candidate& one) { return one.square == winner; };
    const int fewest = std::find_if(candidates.begin(), candidates.end(), won)->open_neighbours;
    const auto tied = [&](const Candidate& rival) {
        return rival.square != winner && rival.open_neighbours == fewest;
    };
    const auto tied_in_row = [&](const Candidate& rival) {
        return tied(rival) && rival.square.row == winner.row;
    };
    if (std::any_of(candidates.begin(), candidates.end(), tied_in_row)) return "tie: lowest row, then column";
    if (std::any_of(candidates.begin(), candidates.end(), tied)) return "tie: lowest row";
    return "fewest open neighbours";
}

std::string candidate_text(const Candidate& candidate) {
    return name_of(candidate.square) + " " + std::to_string(candidate.open_neighbours);
}

std::string square_json(Square square) {
    return "[" + std::to_string(square.row) + ", " + std::to_string(square.column) + "]";
}

std::string candidates_json(const std::vector<Candidate>& candidates) {
    const auto show = [](const Candidate& candidate) {
        return R"({"cell": )" + square_json(candidate.square) + R"(, "open_neighbours": )" +
               std::to_string(candidate.open_neighbours) + "}";
    };
    return "[" + listed(candidates, ", ", show) + "]";
}

}  // namespace

std::string numbered_board(const RecordedWalk& walk) {
    std::vector<std::string> marks(chessboard.cells(), ".");
    for (const Square square : walk.blocked) marks[chessboard.index(square)] = "*";
    for (std::size_t i = 0; i < walk.path.size(); ++i)
        marks[chessboard.index(walk.path[i])] = std::to_string(i + 1);

    std::ostringstream out;
    for (int row = 0; row < chessboard.rows; ++row) {
        for (int column = 0; column < chessboard.columns; ++column)
            out << std::setw(3) << marks[chessboard.index({row, column})];
        out << '\n';
    }
    out << '\n'
        << walk.path.size() << " visited, " << walk.blocked.size() << " blocked (*), "
        << std::count(marks.begin(), marks.end(), ".") << " not reached (.)\n";
    return out.str();
}

std::string explanation(const RecordedWalk& walk) {
    std::ostringstream out;
    out << "step  at     goes to  why                           candidates, each with its open neighbours\n";
    for (std::size_t i = 0; i < walk.path.size(); ++i) {
        out << std::right << std::setw(4) << i + 1 << "  " << name_of(walk.path[i]) << "  ";
        if (walk.candidates[i].empty()) {
            out << "stops    no open cell in reach\n";
            continue;
        }
        const Square winner = walk.path[i + 1];
        out << std::left << std::setw(9) << name_of(winner) << std::setw(30)
            << why_it_won(winner, walk.candidates[i]) << listed(walk.candidates[i], "   ", candidate_text)
            << '\n';
    }
    return out.str();
}

std::string walk_json(const RecordedWalk& walk, bool explained) {
    std::string json = R"({"path": [)" + listed(walk.path, ", ", square_json) + "]";
    if (explained) json += R"(, "candidates": [)" + listed(walk.candidates, ", ", candidates_json) + "]";
    return json + "}\n";
}

}  // namespace knight
