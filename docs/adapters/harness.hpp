// What the leaderboard's C++ adapters share. docs/guide/libraries.md describes the three modes.
#pragma once

#include <chrono>
#include <cstdlib>
#include <exception>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Numbers = std::vector<double>;

// Passes are repeated for this long, so that the clock's own cost vanishes.
constexpr std::chrono::milliseconds LEAST_TIME{50};

inline Numbers numbers_in(const std::string &line) {
    std::istringstream words(line);
    Numbers numbers;
    // Unlike the stream's own reading, strtod takes subnormal numbers everywhere.
    for (std::string word; words >> word;) numbers.push_back(std::strtod(word.c_str(), nullptr));
    return numbers;
}

template <class Call, class Shapes>
double nanoseconds_per_call(Call call, const std::vector<Shapes> &cases) {
    const auto pass = [&] {
        for (const Shapes &shapes : cases) {
            const auto result = call(shapes);
            asm volatile("" : : "g"(&result) : "memory");  // Keeps the unused result computed.
        }
    };
    pass();  // Warms the caches.
    const auto started = std::chrono::steady_clock::now();
    std::chrono::duration<double, std::nano> spent{0};
    double calls = 0;
    while (spent < LEAST_TIME) {
        pass();
        calls += cases.size();
        spent = std::chrono::steady_clock::now() - started;
    }
    return spent.count() / calls;
}

// Answers each line of stdin. `prepare` builds the library's input, and `call` asks it.
template <class Prepare, class Call, class Print>
void serve(const std::string &mode, const std::string &version, Prepare prepare, Call call,
           Print print) {
    std::cout << std::setprecision(17);
    if (mode == "--version") {
        std::cout << version << '\n';
    } else if (mode == "--time") {
        std::vector<decltype(prepare(Numbers{}))> cases;
        for (std::string line; std::getline(std::cin, line);) {
            cases.push_back(prepare(numbers_in(line)));
        }
        std::cout << nanoseconds_per_call(call, cases) << '\n';
    } else {
        for (std::string line; std::getline(std::cin, line);) {
            try {
                print(call(prepare(numbers_in(line))));
            } catch (const std::exception &error) {
                std::cerr << error.what() << '\n';
                std::cout << "failed";
            }
            std::cout << std::endl;
        }
    }
}
