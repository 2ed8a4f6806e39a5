#include <string>

class Mirror {
public:
    std::string flip(std::string word) { return {word.rbegin(), word.rend()}; }
};
