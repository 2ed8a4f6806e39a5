// A command's words as flags and operands. Every mistake in them throws Error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tckit {

struct Flag {
    const char* name = "";   // without its dashes
    const char* value = "";  // what its value is called; "" if it takes none
    const char* help = "";
    char letter = 0;
};

class CommandLine {
public:
    // `argv[0]` is the command. Every command also takes --help and -h.
    CommandLine(int argc, char** argv, std::vector<Flag> known);

    const std::vector<std::string>& operands() const { return operands_; }

    bool has(std::string_view flag) const { return text(flag).has_value(); }
    std::vector<std::string> texts(std::string_view flag) const;

    // The last value given.
    std::optional<std::string> text(std::string_view flag) const;
    std::optional<std::uint64_t> whole_number(std::string_view flag, std::uint64_t least,
                                              std::uint64_t most) const;
    std::optional<double> number(std::string_view flag, double least, double most) const;

private:
    struct Given {
        std::string_view flag;
        std::string value;
    };

    std::vector<Given> given_;
    std::vector<std::string> operands_;
};

}  // namespace tckit
