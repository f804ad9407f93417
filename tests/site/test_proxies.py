import pytest

from sheepnights.proxies import sender


@pytest.mark.parametrize(
    ("trusted", "count", "peer", "forwarded", "found"),
    [
        ("", 1, "10.0.0.1", "198.51.100.1", "10.0.0.1"),
        ("10.0.0.1", 1, "10.0.0.2", "198.51.100.1", "10.0.0.2"),
        ("10.0.0.1", 1, "::ffff:10.0.0.1", "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        ("*", 2, "10.0.0.1", "203.0.113.9, 198.51.100.1:4711,10.0.0.2", "198.51.100.1"),
        ("*", 3, "10.0.0.1", "[2001:db8::1]:4711, 10.0.0.2", "2001:db8::1"),
        ("*", 1, "10.0.0.1", "2001:db8::1", "2001:db8::1"),
        ("*", 1, "10.0.0.1", "[unknown", "10.0.0.1"),
        ("*", 1, "10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_is_believed(settings, trusted, count, peer, forwarded, found):
    settings.TRUSTED_PROXY, settings.PROXY_COUNT = trusted, count
    assert sender(peer, forwarded) == found
