// How long statements and case files take to read, and whether that grows in step with their size.
#include <sstream>
#include <string>

#include "base/file.h"
#include "bench/bench.h"
#include "statement/case_file.h"
#include "statement/statement.h"
#include "testing/scratch.h"

namespace {

using namespace tckit;

constexpr std::string_view reading_definition =
    "Class: Sums\nMethod signature: int count(int[] a, String s)\n";

// A file that repeats one piece between a head and a tail.
struct ReadingShape {
    std::string name;
    bool is_case_file;
    std::string head;
    std::string piece;
    std::string tail;
};

std::vector<ReadingShape> reading_shapes() {
    const std::string head = std::string(reading_definition) + "Examples\n";
    const std::string array = "{31415, 92653, 58979, 32384, 62643, 38327, 95028, 84197}";
    const std::string example = array + "\n\"some words\"\nReturns: 8\n\n";
    const std::string item = "<li><p>" + array + "</p><p>&quot;some words&quot;</p><p>Returns: 8</p></li>\n";
    return {{"text examples", false, head, example, ""},
            {"HTML examples", false, "<pre>" + head + "</pre><ol start=0>", item, "</ol>"},
            {"opening braces", false, head + "0)\n" + example + "Then ", "{", ""},
            {"many cases", true, "", example, ""},
            {"one array", true, "{", "123456789, ", "} \"\""}};
}

// Returns work that reads about `megabytes` of the shape, and checks what it has read.
bench::Work reading_of(const ReadingShape& shape, std::size_t megabytes) {
    const std::size_t pieces = (megabytes << 20) / shape.piece.size();
    std::string text = shape.head;
    for (std::size_t i = 0; i < pieces; ++i) text += shape.piece;
    text += shape.tail;
    const std::size_t expected = shape.piece.find("Returns") == std::string::npos ? 1 : pieces;
    const Signature signature = read_statement("definition", reading_definition).signature;
    return [text = std::move(text), is_case_file = shape.is_case_file, signature, expected] {
        const std::vector<Case> cases =
            is_case_file ? read_cases("big.txt", text, signature) : read_statement("big", text).examples;
        bench::require(cases.size() == expected, std::to_string(expected) + " cases");
    };
}

// The baseline does the least that any reader must: it splits the text into words.
void time_usual_statement(const std::string& name, const std::string& path) {
    const std::string text = read_file(testing::source_path(path));
    const auto read = [&] { bench::require(!read_statement(path, text).examples.empty(), "examples"); };
    const auto split = [&] {
        std::istringstream stream(text);
        std::size_t words = 0;
        for (std::string word; stream >> word;) ++words;
        bench::require(words > 0, "words");
    };
    const std::vector<double> ms = bench::medians_ms(201, {read, split});
    bench::report(name, ms[0], "istream >> word", ms[1], "under 5 ms");
}

void time_reading() {
    time_usual_statement("the KnightsTour statement", "cases/KnightsTour/statement.txt");
    time_usual_statement("a statement in HTML", "judge/statement/fixtures/tables.html");
    for (const ReadingShape& shape : reading_shapes()) {
        // Not interleaved: a small run would pay for the allocator's tidying after a large one.
        const double ms[] = {bench::medians_ms(9, {reading_of(shape, 1)}).front(),
                             bench::medians_ms(3, {reading_of(shape, 10)}).front(),
                             bench::medians_ms(3, {reading_of(shape, 50)}).front()};
        bench::report(shape.name + ", 1 MB", ms[0], "1/50 of 50 MB", ms[2] / 50, "linear");
        bench::report(shape.name + ", 10 MB", ms[1], "10 times 1 MB", 10 * ms[0], "linear");
        bench::report(shape.name + ", 50 MB", ms[2], "50 times 1 MB", 50 * ms[0], "linear");
    }
}

const bench::Group reading_group("reading", time_reading);

}  // namespace
