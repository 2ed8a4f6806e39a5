// Characters whose round brackets all pair up. Other characters do not count.
#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

int step_of(const Row& row) {
    return row[0].number == '(' ? 1 : row[0].number == ')' ? -1 : 0;
}

Blame unpaired_bracket(const Figure& figure) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const int step = step_of(figure.rows[at]);
        if (step < 0 && open.empty()) return blaming({at});
        if (step < 0) open.pop_back();
        if (step > 0) open.push_back(at);
    }
    return open.empty() ? std::nullopt : blaming({open.back()});
}

// Turns a bracket only where it must. Of an odd number, one is drawn anew.
void turn_brackets(Figure& figure, Supplies& supplies) {
    std::vector<Row*> brackets;
    for (Row& row : figure.rows) {
        if (step_of(row) != 0) brackets.push_back(&row);
    }
    if (brackets.size() % 2 == 1) {
        (*brackets.back())[0] = supplies.draw(0);
        brackets.pop_back();
    }
    std::size_t depth = 0, left = brackets.size();
    for (Row* bracket : brackets) {
        const bool opens = depth == 0 || (depth < left && step_of(*bracket) > 0);
        (*bracket)[0].number = opens ? '(' : ')';
        depth = opens ? depth + 1 : depth - 1;
        --left;
    }
}

}  // namespace

const Shape balanced = {"balanced", "have balanced brackets", unpaired_bracket, turn_brackets};

}  // namespace tckit::rules
