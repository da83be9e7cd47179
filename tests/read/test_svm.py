import numpy as np

from tools.train.svm import fit, to_arrays


def test_the_shipped_form_gives_scikit_learns_probabilities():
    rng = np.random.default_rng(0)
    labels = np.arange(240) % 5
    features = (rng.uniform(60, 190, (5, 40))[labels] + rng.normal(0, 70, (240, 40))).clip(0, 255)
    features = features.astype(np.uint8)
    machine, calibration = fit(features[:200], labels[:200])
    expected = calibration.predict_proba(machine.decision_function(features[200:] / 255))
    ours = to_arrays(machine, calibration).probabilities(features[200:])
    assert np.abs(ours - expected).max() < 1e-3
    assert (ours.argmax(1) == labels[200:]).mean() > 0.7
