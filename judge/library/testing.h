// Small collections in the layouts that people clone, of problems that are the tests' own.
#pragma once

#include "base/escape.h"
#include "testing/kit.h"

namespace tckit::testing {

// Its method takes `nums`, and the one example has [3,1,2].
struct Shelved {
    std::string number;
    std::string title;
    std::string slug;
    std::string answer;
    std::string bound = "5";  // the exponent of the largest value

    // Returns the problem's folder, with a slash.
    std::string write_doocs(const Kit& kit) const {
        std::string folder =
            "doocs/solution/0000-0099/" + std::string(4 - number.size(), '0') + number + "." + title + "/";
        const std::string heading = "---\ncomments: true\ntags:\n    - Array\n---\n\n# [" + number + ". " +
                                    title + "](https://leetcode.com/problems/" + slug +
                                    ")\n\n## Description\n\n<!-- description:start -->\n\n";
        kit.write(folder + "README_EN.md",
                  heading +
                      "<p>Given <code>nums</code>, return what is asked.</p>\n<p><strong>Example "
                      "1:</strong></p>\n<pre>\n"
                      "<strong>Input:</strong> nums = [3,1,2]\n<strong>Output:</strong> " +
                      answer +
                      "\n</pre>\n<p><strong>Constraints:</strong></p>\n<ul>\n<li><code>1 &lt;= nums.length "
                      "&lt;= 20</code></li>\n"
                      "<li><code>-10<sup>" +
                      bound + "</sup> &lt;= nums[i] &lt;= 10<sup>" + bound +
                      "</sup></code></li>\n</ul>\n\n<!-- description:end -->\n\n## Solutions\n\nThe secret "
                      "is to sort.\n");
        kit.write(folder + "README.md",
                  heading + "<p>给你一个数组。</p>\n<pre>\n输入：nums = [9]\n输出：0\n</pre>\n");
        return folder;
    }

    // Returns the file's path.
    std::string write_neenza(const Kit& kit, const std::string& language, const std::string& starter) const {
        std::string path =
            "neenza/problems/" + std::string(4 - number.size(), '0') + number + "-" + slug + ".json";
        kit.write(
            path,
            "{\n\"title\": " + json_string(title) + ", \"problem_id\": \"77\", \"frontend_id\": \"" + number +
                "\", \"problem_slug\": \"" + slug +
                "\",\n\"description\": \"Given nums, return what is asked.\\nExample 1:\\nConstraints:\",\n"
                "\"examples\": [{\"example_num\": 1, \"example_text\": \"Input: nums = [3,1,2]\\nOutput: " +
                answer + "\", \"images\": []}],\n\"constraints\": [\"1 <= nums.length <= 20\", \"-10" +
                bound + " <= nums[i] <= 10" + bound +
                "\"],\n\"code_snippets\": {\"golang\": \"func f() {\", \"" + language +
                "\": " + json_string(starter) + "}, \"solution\": null\n}\n");
        return path;
    }
};

inline std::string python_solution(const std::string& method, const std::string& result,
                                   const std::string& type = "int") {
    return "class Solution:\n    def " + method + "(self, nums: List[int]) -> " + type +
           ":\n        return " + result + "\n";
}

}  // namespace tckit::testing
