#include "workspace/doubts.h"

#include "base/file.h"
#include "base/scan.h"
#include "base/strings.h"

namespace tckit {

std::vector<std::string> doubts_about(const FiledCase& one) {
    std::vector<std::string> sentences;
    if (one.is_example || !path_exists(one.file)) return sentences;
    const std::string text = read_file(one.file);
    for (const std::string_view line : lines_of(text))
        if (line.starts_with(unchecked_mark))
            sentences.emplace_back(scan::trim(line.substr(unchecked_mark.size())));
    return sentences;
}

std::vector<std::size_t> doubtful_cases(const ProblemFolder& folder) {
    std::vector<std::size_t> indexes;
    bool is_doubtful = false;
    for (std::size_t index = 0; index < folder.cases.size(); ++index) {
        const FiledCase& one = folder.cases[index];
        if (index == 0 || one.file != folder.cases[index - 1].file) is_doubtful = !doubts_about(one).empty();
        if (is_doubtful) indexes.push_back(index);
    }
    return indexes;
}

}  // namespace tckit
