#include "bench/quarry.h"

#include "base/file.h"
#include "bench/bench.h"
#include "statement/statement.h"

namespace bench {
namespace {

std::string example_text(std::string line) {
    line.replace(line.rfind(" | "), 3, "\nReturns: ");
    for (std::size_t at = 0; (at = line.find(" | ")) != std::string::npos;) line.replace(at, 3, "\n");
    return line;
}

std::string code_of_side(std::string_view text, char side) {
    std::string code;
    for (const std::string_view line : tckit::lines_of(text))
        if (line.starts_with(' ') || line.starts_with(side)) code.append(line.substr(2)).append("\n");
    return code;
}

}  // namespace

Quarry::Quarry(const std::filesystem::path& file) : name_(file.stem()) {
    const std::string text = tckit::read_file(file);
    tckit::contains(text, "\n--- ") ? lay_out_leetcode(text) : lay_out_topcoder(text);
    require(tckit({"check"}).status == 0, name_ + "'s wrong solution to pass the examples");
}

void Quarry::lay_out_topcoder(std::string_view text) {
    tckit::testing::Statement statement = {name_, "", {}, {}, ""};
    for (const std::string_view line : tckit::lines_of(text)) {
        const std::string rest(line.substr(2));
        if (line[1] != ' ') statement.declaration = line;
        if (line[0] == ':') statement.prose += rest;
        if (line[0] == '*') statement.constraints.push_back(rest);
        if (line[0] == '=') statement.examples.push_back(example_text(rest));
    }
    std::string head;
    for (const std::string header : {"algorithm", "cmath", "string", "utility", "vector"})
        head += "#include <" + header + ">\n";
    head += "using namespace std;\nstruct " + name_ + " { " +
            cpp_declaration(tckit::read_statement(name_, statement.text()).signature) + " {\n";
    add_problem(statement, head + code_of_side(text, '-') + "} };\n");
    write(own("reference.cpp"), head + code_of_side(text, '+') + "} };\n");
}

void Quarry::lay_out_leetcode(std::string_view text) {
    const std::size_t story = text.find('\n') + 1;
    const std::size_t mark = text.find("\n--- ");
    const std::size_t code = text.find('\n', mark + 1);
    extension_ = "." + std::string(text.substr(mark + 5, code - mark - 5));
    write(own("statement.txt"), text.substr(story, mark + 1 - story));
    write("solution/" + name_ + extension_, code_of_side(text.substr(code), '-'));
    write(own("reference" + extension_), code_of_side(text.substr(code), '+'));
}

}  // namespace bench
