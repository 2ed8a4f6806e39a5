#include "base/error.h"
#include "base/scan.h"
#include "base/strings.h"
#include "plugins/readers.h"
#include "statement/case_file.h"

namespace tckit {
namespace {

constexpr std::string_view lcpr_start = "@lcpr case=start";
constexpr std::string_view lcpr_end = "@lcpr case=end";

struct CaseBlock {
    std::size_t lines_above = 0;
    std::string text = {};
};

// The first line of a message about the block, with the file's line in place of the block's.
std::string placed_in_file(std::string_view message, const std::string& name, const CaseBlock& block) {
    message = scan::take_line(message);
    scan::take_prefix(message, name + ":");
    const std::string line(scan::take_digits(message));
    return name + ":" + std::to_string(block.lines_above + (line.empty() ? 1 : std::stoul(line))) +
           (line.empty() ? ":" : "") + std::string(message);
}

std::vector<Case> read_blocks(const std::string& name, const std::string& kind,
                              const std::vector<CaseBlock>& blocks, Problem& problem) {
    std::vector<Case> cases;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        std::vector<std::string> warnings;
        try {
            for (Case& one : read_cases(name, blocks[i].text, problem.signature, &warnings)) {
                one.name = kind + " " + std::to_string(i + 1);
                one.line += blocks[i].lines_above;
                cases.push_back(std::move(one));
            }
        } catch (const Error& error) {
            problem.unread_tests.push_back(placed_in_file(error.what(), name, blocks[i]));
        }
        for (const std::string& warning : warnings)
            problem.warnings.push_back(placed_in_file(warning, name, blocks[i]));
    }
    return cases;
}

// `[1]\n2\n` becomes `[1], 2`, so that every column stays. A string keeps its own escapes.
std::string with_commas(std::string line) {
    bool is_in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        is_in_string ^= line[i] == '"';
        if (line[i] != '\\') continue;
        if (!is_in_string && scan::at(line, i + 1) == 'n')
            line.replace(i, 2, scan::trim(std::string_view(line).substr(i + 2)).empty() ? "  " : ", ");
        ++i;
    }
    return line;
}

}  // namespace

std::vector<Case> read_leetgo_tests(const std::string& name, std::string_view bytes, Problem& problem) {
    std::vector<CaseBlock> blocks(1);
    for (std::size_t above = 0; !bytes.empty(); ++above) {
        const std::string_view line = take_source_line(bytes);
        if (scan::is_phrase(line.substr(0, 6), "input:") && !scan::trim(blocks.back().text).empty())
            blocks.push_back({above});
        blocks.back().text += line;
    }
    return read_blocks(name, stem_of(name), blocks, problem);
}

bool has_lcpr_tests(std::string_view bytes) {
    return contains(bytes, lcpr_start);
}

std::vector<Case> read_lcpr_tests(const std::string& name, std::string_view bytes, Problem& problem) {
    std::vector<CaseBlock> blocks;
    bool is_open = false;
    for (std::size_t above = 0; !bytes.empty(); ++above) {
        std::string_view line = take_source_line(bytes);
        const std::size_t margin = scan::take_front(line, line.find_first_not_of(" \t/*#")).size();
        const bool opens = line.starts_with(lcpr_start);
        is_open = opens || (is_open && !line.starts_with(lcpr_end));
        if (opens) blocks.push_back({above + 1});
        if (is_open && !opens)
            blocks.back().text += std::string(margin, ' ') + with_commas(std::string(line));
    }
    std::erase_if(blocks, [](const CaseBlock& block) { return scan::trim(block.text).empty(); });
    return read_blocks(name, "lcpr", blocks, problem);
}

}  // namespace tckit
