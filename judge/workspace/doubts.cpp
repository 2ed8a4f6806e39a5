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

}  // namespace tckit
