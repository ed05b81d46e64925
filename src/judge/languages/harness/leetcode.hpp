// What LeetCode puts before a C++ class, and a driver for it. The class and a `main` are appended.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <unistd.h>

namespace floodrun_harness {

// Keeps standard output for the answer, and discards what the class prints.
inline std::FILE* take_output() {
    std::FILE* output = fdopen(dup(1), "w");
#ifdef _WIN32
    const char* nowhere = "NUL";
#else
    const char* nowhere = "/dev/null";
#endif
    return std::freopen(nowhere, "w", stdout) ? output : stdout;
}

inline std::vector<std::vector<int>> read_grid() {
    std::vector<std::vector<int>> grid;
    for (int depth = 0, symbol; (symbol = std::getchar()) != EOF;) {
        if (symbol == '[' && ++depth == 2) grid.emplace_back();
        if (symbol == ']') --depth;
        if (symbol >= '0' && symbol <= '9') grid.back().push_back(symbol - '0');
    }
    return grid;
}

// These come before any static initialiser of the class's file.
static std::FILE* const output = take_output();
static std::vector<std::vector<int>> grid = read_grid();

template <class Class>
int answer() {
    // On the heap, since its arrays may be large.
    const long long minutes = std::make_unique<Class>()->maximumMinutes(grid);
    std::fprintf(output, "%lld\n", minutes);
    return std::fflush(output);
}

}  // namespace floodrun_harness

// The judge's probes are still heard.
#define FLOODRUN_OUTPUT floodrun_harness::output

using namespace std;
