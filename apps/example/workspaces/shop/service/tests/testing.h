#pragma once

namespace testing {

bool Register(const char* name, void (*body)());
void Expect(bool holds, const char* claim, const char* file, int line);

}  // namespace testing

#define TEST(name)                                                       \
  static void name();                                                    \
  static const bool name##Registered = testing::Register(#name, name);   \
  static void name()

#define EXPECT_TRUE(claim) testing::Expect(static_cast<bool>(claim), #claim, __FILE__, __LINE__)
#define EXPECT_EQ(actual, expected) \
  testing::Expect((actual) == (expected), #actual " == " #expected, __FILE__, __LINE__)
