CXXFLAGS ?= -O0 -Wall -Wextra
MAKEFLAGS += -j2

LIB := $(patsubst %.cpp,build/%.o,$(filter-out src/main.cpp,$(wildcard src/*.cpp)))
TESTS := $(patsubst %.cpp,build/%.o,$(wildcard tests/*.cpp))

.PHONY: all test clean

all: build/exporter

test: build/exporter build/run_tests
	build/run_tests

build/exporter: build/src/main.o $(LIB)
	$(CXX) $(LDFLAGS) -o $@ $^

build/run_tests: $(TESTS) $(LIB)
	$(CXX) $(LDFLAGS) -o $@ $^

build/%.o: %.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -I. -MMD -MP $(CXXFLAGS) -c -o $@ $<

clean:
	rm -rf build

-include $(wildcard build/*/*.d)
