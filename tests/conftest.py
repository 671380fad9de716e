def pytest_addoption(parser):
    parser.addoption("--game", help="run the conformance suite on this game alone")
