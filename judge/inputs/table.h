// Fills variables whose items depend on each other, such as x[i] and y[i], a row at a time.
//
// A whole column is wished for first, which is what gives an input its shape. Each wish then moves
// to the nearest value that its row allows. A row that still fails is drawn again, plainly.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "inputs/draw.h"
#include "inputs/painter.h"
#include "inputs/plan.h"

namespace tckit::rules {

// One try at building an input.
struct Draft {
    const Plan& plan;
    Random& random;
    Effort& effort;
    Ambition ambition;
    Domain domain;
    std::vector<Value> values;  // one a variable
};

class Table {
public:
    // The draft's sizes and scalars must be decided.
    Table(Draft& draft, const std::vector<std::size_t>& variables);

    bool fill();

private:
    struct Column {
        const Recipe& recipe;
        std::size_t rows;
        Painter painter;
        std::vector<Wide> wishes = {};  // of values, or for text of sizes
        std::size_t wished = 0;         // the slot that they are for
    };

    // table.cpp
    bool make_wishes(Column& column);
    bool fit_totals(Column& column, Span span);
    void wish_for_trees();
    bool fill_row();
    bool fill_item(Column& column);
    bool is_new_row();
    std::optional<Wide> choose(Column& column);
    bool finish(Column& column);

    // table_text.cpp
    std::optional<std::string> make_text(Column& column);
    std::optional<std::string> make_list(Column& column);
    std::optional<std::string> make_numeral(Column& column);
    bool settle_tallies(Column& column, bool of_row);
    bool accept_text(const Column& column);

    Draft& draft_;
    std::vector<Column> columns_;
    std::size_t row_ = 0;
    std::size_t tries_ = 0;                    // of this row, before the present one
    Domain here_;                              // the draft's domain, with A[i] narrowed to this row
    std::map<std::string, std::size_t> seen_;  // the rows so far, as each Distinct rule sees them
};

}  // namespace tckit::rules
