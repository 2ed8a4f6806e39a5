#include "cli/command_line.h"

#include <getopt.h>

#include <charconv>
#include <cstdlib>

#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"

namespace tckit {
namespace {

constexpr int first_long_code = 256;  // above every letter

const Flag* flag_with_code(const std::vector<Flag>& known, int code) {
    if (code >= first_long_code) return &known[static_cast<std::size_t>(code - first_long_code)];
    for (const Flag& flag : known)
        if (code != 0 && flag.letter == code) return &flag;
    return nullptr;
}

Error unknown_flag(const std::string& command, const std::string& word, const std::vector<Flag>& known) {
    const auto names = mapped(known, [](const Flag& flag) { return std::string("--") + flag.name; });
    const std::string typed = word.substr(0, word.find('='));
    const std::string hint = suggestion(typed, names);
    return Error(command + " has no flag " + typed + (hint.empty() ? "; --help lists them" : hint));
}

}  // namespace

CommandLine::CommandLine(int argc, char** argv, std::vector<Flag> known) {
    known.push_back({"help", "", "", 'h'});
    std::vector<option> options;
    std::string letters = ":";
    for (const Flag& flag : known) {
        const int code = first_long_code + static_cast<int>(options.size());
        options.push_back({flag.name, *flag.value != '\0' ? required_argument : no_argument, nullptr, code});
        if (flag.letter != 0) letters.append(1, flag.letter).append(*flag.value != '\0' ? ":" : "");
    }
    options.push_back({});

    optind = 0;  // starts getopt afresh
    for (int code = 0; (code = getopt_long(argc, argv, letters.c_str(), options.data(), nullptr)) != -1;) {
        const Flag* flag = flag_with_code(known, code == ':' || code == '?' ? optopt : code);
        if (flag == nullptr)
            throw unknown_flag(
                argv[0], optopt == 0 ? argv[optind - 1] : std::string{'-', static_cast<char>(optopt)}, known);
        if (code == '?') throw Error(std::string("--") + flag->name + " takes no value");
        if (code == ':' || (*flag->value != '\0' && *optarg == '\0'))
            throw Error(std::string("--") + flag->name + " needs a value");
        given_.push_back({flag->name, *flag->value != '\0' ? optarg : ""});
    }
    operands_.assign(argv + optind, argv + argc);
}

std::vector<std::string> CommandLine::texts(std::string_view flag) const {
    std::vector<std::string> values;
    for (const Given& given : given_)
        if (given.flag == flag) values.push_back(given.value);
    return values;
}

std::optional<std::string> CommandLine::text(std::string_view flag) const {
    const std::vector<std::string> values = texts(flag);
    if (values.empty()) return std::nullopt;
    return values.back();
}

std::optional<std::uint64_t> CommandLine::whole_number(std::string_view flag, std::uint64_t least,
                                                       std::uint64_t most) const {
    const std::optional<std::string> word = text(flag);
    if (!word) return std::nullopt;
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(word->data(), word->data() + word->size(), value);
    if (error == std::errc() && *end == '\0' && value >= least && value <= most) return value;
    throw Error("--" + std::string(flag) + " takes a whole number from " + std::to_string(least) + " to " +
                std::to_string(most) + ", not `" + *word + "`");
}

std::optional<double> CommandLine::number(std::string_view flag, double least, double most) const {
    const std::optional<std::string> word = text(flag);
    if (!word) return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(word->c_str(), &end);
    if (*end == '\0' && value >= least && value <= most) return value;
    throw Error("--" + std::string(flag) + " takes a number from " + fixed_point(least, 2) + " to " +
                fixed_point(most, 0) + ", not `" + *word + "`");
}

}  // namespace tckit
