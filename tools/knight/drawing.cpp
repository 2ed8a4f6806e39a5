#include "knight/drawing.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <string_view>

#include "base/error.h"
#include "base/scan.h"

namespace knight {
namespace {

constexpr const char* paper = "#fcfbf8";
constexpr const char* light_cell = "#f4f0e6";
constexpr const char* dark_cell = "#e3dcca";
constexpr const char* blocked_cell = "#9b988f";
constexpr const char* ink = "#5c5f66";

// The path's colour at its start, middle and end.
constexpr std::array<std::array<int, 3>, 3> shades = {{{0, 133, 122}, {72, 84, 196}, {205, 48, 84}}};

std::string shade(std::size_t step, std::size_t last_step) {
    const int progress = last_step == 0 ? 0 : static_cast<int>(200 * step / last_step);
    const std::size_t leg = progress <= 100 ? 0 : 1;
    const int percent = leg == 0 ? progress : progress - 100;
    std::string colour = "#";
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const int level = (shades[leg][channel] * (100 - percent) + shades[leg + 1][channel] * percent) / 100;
        for (const int digit : {level / 16, level % 16}) colour += "0123456789abcdef"[digit];
    }
    return colour;
}

std::string_view take_up_to_gap(std::string_view& pattern) {
    const std::string_view text = tckit::scan::take_front(pattern, pattern.find('$'));
    tckit::scan::take_prefix(pattern, "$");
    return text;
}

struct Scene {
    Size size;
    Path path;
    std::vector<Square> blocked;
    bool closed = false;
    std::string caption;
};

// All lengths are whole pixels, so a drawing is the same byte for byte on every machine.
class Canvas {
public:
    explicit Canvas(const Scene& scene)
        : scene_(scene), cell_(std::clamp(480 / std::max(scene.size.rows, scene.size.columns), 3, 26) * 2) {}

    std::string draw() {
        const int width = std::max(scene_.size.columns * cell_ + 2 * margin, 472);
        const int height = scene_.size.rows * cell_ + 2 * margin + 16;
        put(R"(<svg xmlns="http://www.w3.org/2000/svg" width="$" height="$" viewBox="0 0 $ $" )"
            R"(font-family="Helvetica, Arial, sans-serif" font-size="12" text-anchor="middle">)",
            width, height, width, height);
        put("<title>$</title>", scene_.caption);
        put(R"(<rect width="$" height="$" rx="10" fill="$"/>)", width, height, paper);
        put(R"svg(<g transform="translate($ $)">)svg", margin, margin);
        board();
        if (has_room_for_numbers()) coordinates();
        jumps();
        stops();
        legend(width - 2 * margin, scene_.size.rows * cell_ + 23);
        put("</g>\n</svg>");
        return out_.str();
    }

private:
    static constexpr int margin = 28;

    // Writes a line, with the next value in place of each $.
    void put(std::string_view pattern, const auto&... values) {
        ((out_ << take_up_to_gap(pattern) << values), ...);
        out_ << pattern << '\n';
    }

    int centre(int line) const { return line * cell_ + cell_ / 2; }
    int line_width() const { return std::clamp(cell_ / 7, 1, 3); }
    bool has_room_for_numbers() const { return cell_ >= 40; }
    std::string colour_at(std::size_t step) const { return shade(step, scene_.path.size() - 1); }

    void board() {
        put(R"(<pattern id="cells" width="$" height="$" patternUnits="userSpaceOnUse">)", 2 * cell_,
            2 * cell_);
        put(R"(<rect width="$" height="$" fill="$"/>)", 2 * cell_, 2 * cell_, light_cell);
        for (const Square dark : {Square{0, cell_}, Square{cell_, 0}})
            put(R"(<rect x="$" y="$" width="$" height="$" fill="$"/>)", dark.column, dark.row, cell_, cell_,
                dark_cell);
        put("</pattern>");
        put(R"svg(<rect width="$" height="$" fill="url(#cells)" stroke="$"/>)svg",
            scene_.size.columns * cell_, scene_.size.rows * cell_, dark_cell);
        for (const Square square : scene_.blocked)
            put(R"(<rect x="$" y="$" width="$" height="$" rx="5" fill="$"/>)", square.column * cell_ + 3,
                square.row * cell_ + 3, cell_ - 6, cell_ - 6, blocked_cell);
    }

    void coordinates() {
        for (int row = 0; row < scene_.size.rows; ++row)
            put(R"(<text x="-13" y="$" fill="$">$</text>)", centre(row) + 4, ink, row);
        for (int column = 0; column < scene_.size.columns; ++column)
            put(R"(<text x="$" y="-9" fill="$">$</text>)", centre(column), ink, column);
    }

    std::string point(Square square) const {
        return std::to_string(centre(square.column)) + "," + std::to_string(centre(square.row));
    }

    // A stroke has one colour, so the path is drawn in stretches, each a shade further on.
    void jumps() {
        const Path& path = scene_.path;
        const std::size_t stretch = path.size() / 200 + 1;
        put(R"(<g fill="none" stroke-width="$" stroke-linecap="round" stroke-linejoin="round">)",
            line_width());
        for (std::size_t first = 0; first + 1 < path.size(); first += stretch) {
            std::string points = point(path[first]);
            for (std::size_t i = first + 1; i <= first + stretch && i < path.size(); ++i)
                points += " " + point(path[i]);
            put(R"(<polyline points="$" stroke="$"/>)", points, colour_at(first));
        }
        if (scene_.closed)
            put(R"(<polyline points="$ $" stroke="$" stroke-dasharray="1 $"/>)", point(path.back()),
                point(path.front()), ink, 2 * line_width());
        put("</g>");
    }

    // The start is a disc and the end a square, so that they differ in more than colour.
    void start_mark(int x, int y, int radius) {
        put(R"(<circle cx="$" cy="$" r="$" fill="$" stroke="white" stroke-width="2"/>)", x, y, radius,
            shade(0, 1));
    }

    void end_mark(int x, int y, int radius) {
        put(R"(<rect x="$" y="$" width="$" height="$" rx="3" fill="$" stroke="white" stroke-width="2"/>)",
            x - radius, y - radius, 2 * radius, 2 * radius, shade(1, 1));
    }

    void stops() {
        const int radius = std::max(cell_ / 3, 7);
        for (std::size_t i = 0; i < scene_.path.size(); ++i) {
            const int x = centre(scene_.path[i].column);
            const int y = centre(scene_.path[i].row);
            const bool marked = i == 0 || i + 1 == scene_.path.size();
            if (i == 0)
                start_mark(x, y, radius + 1);
            else if (marked)
                end_mark(x, y, radius);
            if (!has_room_for_numbers()) continue;
            if (!marked)
                put(R"(<circle cx="$" cy="$" r="12" fill="white" stroke="$" stroke-width="2"/>)", x, y,
                    colour_at(i));
            put(R"(<text x="$" y="$" font-size="$" font-weight="bold" fill="$">$</text>)", x, y + 4,
                i < 99 ? 12 : 10, marked ? "white" : colour_at(i), i + 1);
        }
    }

    void legend(int width, int y) {
        const auto label = [&](int x, const char* anchor, const std::string& text) {
            put(R"(<text x="$" y="$" text-anchor="$" fill="$">$</text>)", x, y + 4, anchor, ink, text);
        };
        start_mark(7, y, 8);
        label(20, "start", "start " + name_of(scene_.path.front()));
        end_mark(127, y, 7);
        label(140, "start", "end " + name_of(scene_.path.back()));
        label(width, "end", scene_.caption);
    }

    const Scene& scene_;
    int cell_;  // even, so that a cell has a centre
    std::ostringstream out_;
};

}  // namespace

void require_drawable(Size size) {
    if (size.cells() <= max_drawing_cells && std::max(size.rows, size.columns) <= max_drawing_side) return;
    throw tckit::Error("--svg draws at most " + std::to_string(max_drawing_cells) + " cells and " +
                       std::to_string(max_drawing_side) + " a side, and " + name_of(size) + " is more");
}

std::string draw_walk(const RecordedWalk& walk) {
    const std::string caption = std::to_string(walk.path.size()) + " of " +
                                std::to_string(chessboard.cells() - walk.blocked.size()) +
                                " free cells visited";
    const Scene scene = {chessboard, walk.path, walk.blocked, false, caption};
    return Canvas(scene).draw();
}

std::string draw_tour(const Tour& tour, bool closed) {
    Path path(tour.steps.size());
    for (std::size_t cell = 0; cell < path.size(); ++cell)
        path[tour.steps[cell] - 1] = tour.size.square(cell);
    const Scene scene = {
        tour.size, path, {}, closed, (closed ? "closed tour of " : "tour of ") + name_of(tour.size)};
    return Canvas(scene).draw();
}

}  // namespace knight
